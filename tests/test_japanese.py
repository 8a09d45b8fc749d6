"""The catalogue, and who is spoken to in which language."""

import ast
import asyncio
import json
import re
from collections import Counter
from string import Formatter

import pytest

from bot.demo.slack.text import unformat
from bot.i18n import CATALOGUES
from bot.slack.blocks import LABEL, TITLE
from scripts import translations
from tests.support.models import error, verdict
from tests.support.servers import rows
from tests.support.team import FLAG

CATALOGUE = translations.read(CATALOGUES / "ja.po")
PAIRS = [(one.id[-1], one.string[0]) if one.pluralizable else (one.id, one.string) for one in CATALOGUE if one.id]
LIMITS = (TITLE, 30, LABEL, 150, 300)  # Also a confirming button, a placeholder or header, and a confirming question.
JAPANESE = re.compile("[ぁ-んァ-ン一-龥]")
CODE = re.compile("`[^`]*`")
# Two English words in a row, or one that is capitalised, once the words that are meant to stay are taken out.
ENGLISH = re.compile(r"\b[A-Za-z]{2,} [a-z]{2,}\b|\b[A-Z][a-z]+\b", re.ASCII)
KEPT = re.compile(
    r'`[^`]*`|<[^>]*>|Must (not )?(contain|call tool \w+)|Flag bad reply|(Customer|Agent|Staff):|"[^"]*"'
    r"|Tester|Standard|Grade|Explanation|Tool Steps|Copilot|Codeer|Slack|Shift_JIS|Windows|Big5"
)

REFUND, HOURS = "返金できますか？", "営業時間は？"
PROMISE, CALLBACK = "必ず返金します。", "担当者から折り返します。"
SHEET = f"input,expected_output,rubric,critical,担当\n{HOURS},9時から,折り返しを提案すること,true,佐藤\n,入力なし,,,\n"
DRAFT = {"checklist": ["返金を約束しないこと"], "testers": ["引き継ぎの境界"], "labels": ["返金"]}
DIAGNOSIS = {
    "evidence": [{"source": "reply", "quote": PROMISE}],
    "reasoning": "上限がありません。",
    "cause": "instructions",
    "remedy": "rewrite_rule",
    "change": "約束を禁じます。",
}


def fields(sentence):
    return Counter((name, spec) for _text, name, spec, _how in Formatter().parse(sentence) if name is not None)


def filled(sentence):
    return sentence.format(**{name: 12345 for name, _spec in fields(sentence)})


def texts(part, kinds=("plain_text", "mrkdwn", "text")):
    if isinstance(part, dict):
        own = [part["text"]] if part.get("type", "text") in kinds and isinstance(part.get("text"), str) else []
        return own + texts(list(part.values()), kinds)
    return [text for each in part for text in texts(each, kinds)] if isinstance(part, list) else []


def english_in(sentences):
    return {sentence for sentence in sentences if ENGLISH.search(KEPT.sub("・", sentence))}


def set_locale(locale, *people):
    for person in people:
        person.user.locale = locale


def test_the_catalogue_has_every_sentence_and_no_other():
    advice = "Run `make translations`, and translate what it lists."
    assert {one.id for one in CATALOGUE} == {one.id for one in translations.extracted()}, advice
    assert (translations.untranslated(CATALOGUE), CATALOGUE.obsolete) == ([], {}), advice
    assert "model-made" in CATALOGUE.header_comment


def test_every_call_of_gettext_has_a_literal_that_was_extracted():
    """On Python 3.11, Babel does not look inside an f-string."""
    known = {one.id[0] if one.pluralizable else one.id for one in CATALOGUE}
    missed = [
        f"{file.name}: {ast.unparse(node)}"
        for file in CATALOGUES.parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext")
        if getattr(node.args[0], "value", None) not in known
    ]
    assert missed == []


def test_updating_adds_and_drops_sentences_without_guessing(tmp_path):
    path = tmp_path / "ja.po"
    path.write_text('msgid "Save"\nmsgstr "保存"\n\nmsgid "Go away"\nmsgstr "退出"\n', encoding="utf-8")
    source = type(CATALOGUE)()
    source.add("Save")
    source.add("Go away!")

    assert translations.untranslated(translations.update(path, source)) == ["Go away!"]
    assert {one.id: one.string for one in translations.read(path) if one.id} == {"Save": "保存", "Go away!": ""}
    assert "退出" not in path.read_text(encoding="utf-8")


def test_translations_keep_their_placeholders_commands_and_options():
    for english, japanese in PAIRS:
        assert fields(japanese) == fields(english), english
        assert all(name.isidentifier() for name, _spec in fields(japanese)), english
        for syntax in (CODE, re.compile(r"--\w+|\[[a-z.]+\]|[A-Za-z]+(?:_[A-Za-z]+)+|Must contain|Must not call tool")):
            assert sorted(syntax.findall(filled(japanese))) == sorted(syntax.findall(filled(english))), english


def test_markup_stands_where_slack_formats_it():
    for english, japanese in PAIRS:
        assert japanese.count("*") == english.count("*"), english
        unformatted = re.sub(r"(?<![^ \n])([*`])\S(?:(?:(?!\1).)*\S)?\1(?![^ \n])", "", japanese)
        assert not re.search("[*`]", unformatted), japanese


def test_a_translation_fits_every_limit_that_its_english_fits():
    """So it is never cut, wherever it is used."""
    too_long = [
        (limit, japanese)
        for english, japanese in PAIRS
        for limit in LIMITS
        if len(filled(english)) <= limit < len(filled(japanese))
    ]
    assert too_long == []


@pytest.mark.parametrize(("channels", "locale"), [("en", "ja-JP"), ("ja", "en-US"), ("ja", "fr-FR")])
async def test_a_person_reads_their_language_and_a_channel_its_own(team, slack, deployment, channels, locale):
    deployment.configure("slack", language=channels)
    await deployment.add_cases("Where is my order?")
    set_locale(locale, team.olga, team.sam)
    olga, in_japanese = team.olga, locale == "ja-JP"

    await team.sam.react(team.conversation(), FLAG)
    card = await slack.message(team.triage)
    await olga.click("見送る" if channels == "ja" else "Dismiss", on=card)
    form = await olga.modal()
    await form.submit()
    run = await team.run()
    await team.run(channel=slack.dm(olga.id).id)
    await team.idle()

    assert {one.only_for for one in team.sam.inbox} == {team.sam.id, None}  # One ephemeral, and one direct.
    direct = slack.messages(slack.dm(olga.id).id)
    personal = [form, await olga.open_home(), await team.sam.open_home(), *team.sam.inbox, *direct]
    personal += direct[0].replies
    assert [one for one in personal if bool(JAPANESE.search(one.text)) != in_japanese] == []
    assert {bool(JAPANESE.search(one.text)) for one in (card, run, *run.replies)} == {channels == "ja"}


@pytest.mark.parametrize("by", ["slack", "command line"])
async def test_a_stored_cause_is_in_the_channels_language(team, slack, deployment, models, by):
    deployment.configure("slack", language="ja")
    await deployment.add_cases(REFUND)
    models.agent = lambda call: asyncio.Event().wait()
    await team.olga.command("/codeer run all", team.reports)
    run = await slack.message(team.reports, "実行しています")

    if by == "slack":
        await team.olga.click("キャンセル", on=run)
        await team.olga.told("Run 1 is cancelled.")
    else:
        assert (await deployment.cli("cancel")).out == "Run 1 is cancelled.\n"

    await slack.message(team.reports, "実行はキャンセルされました。")


async def test_the_command_line_stays_in_english(deployment):
    deployment.configure("slack", language="ja")
    await deployment.add_cases("Where is my order?")

    outcomes = [await deployment.cli(*line.split()) for line in ("run all", "status", "gate", "run nobody")]

    assert "First measurement: 1 of 1 pass" in outcomes[0].out
    assert not JAPANESE.search("".join(one.out + one.err for one in outcomes))


async def test_a_starting_tester_added_in_one_language_is_not_offered_in_another(team, slack):
    set_locale("ja-JP", team.olga)
    await team.olga.command("/codeer testers", team.reports)
    testers = await team.olga.modal("ひな形")
    await testers.click("追加", near="引き継ぎの境界")
    await team.slack.until(lambda: rows("testers"))
    await testers.shows("開く")

    admin = slack.add_user("U0ADMIN", admin=True)
    await admin.command("/codeer testers", team.reports)

    assert "Handoff boundary" not in (await admin.modal("Approved answers")).text


def judge_in_japanese(call):
    return verdict(call, PROMISE not in call.part("reply")).replace("Weighed", "検討")


async def look(person, opener, button, text, near=None):
    await person.click(button, on=opener, near=near)
    await (await person.modal(text)).close()


async def set_up_the_suite(team):
    olga, home = team.olga, await team.olga.open_home()
    await home.click("Tester")
    testers = await olga.modal("ひな形")
    await testers.click("追加", near="引き継ぎの境界")
    await team.slack.until(lambda: rows("testers"))
    await look(olga, testers, "新しい Tester", "採点方針")
    await testers.close()
    await home.click("インポート")
    upload = await olga.modal("expected_output")
    upload.attach("ファイル", "問い合わせ.csv", SHEET.encode("cp932"))
    await upload.submit()
    await (await upload.shows("準備完了: 新規 1 件")).submit()
    await (await upload.shows("保存しました")).close()


async def turn_a_flag_into_a_case(team, slack, models):
    olga, sam = team.olga, team.sam
    await sam.shortcut(team.conversation(REFUND, PROMISE), "Flag bad reply")
    question = await sam.modal("本来は")
    await question.fill("本来は", "担当者に引き継ぐ")
    await question.submit()
    card = await slack.message(team.triage, "報告 #1")
    await team.idle()
    models.copilot = lambda call: json.dumps(DIAGNOSIS)
    await look(olga, card, "診断", "変更案")
    await olga.click("ケースを追加", on=card)
    form = await olga.modal("Copilot の提案")
    await look(olga, form, "会話を編集", "発言者の確認")
    assert not (await form.submit()).errors
    await slack.message(team.triage, "元の返信の問題を検出できます")
    await look(olga, card, "ケースを開く", "変更履歴")

    await sam.command("/codeer flag", team.support)
    paste = await sam.modal("会話")
    await paste.fill("会話", "こんにちは")
    assert "誰の発言か判別できません" in (await paste.submit()).errors["会話"]
    await paste.fill("会話", "お客様: 届きません\nエージェント: 知りません")
    await paste.submit()
    await slack.message(team.triage, "報告 #2")


async def break_mend_and_release(team, slack, models):
    olga = team.olga
    await team.run("all", "初回の測定: 2 件中 1 件が合格です。")
    models.replies[HOURS] = PROMISE
    worse = await team.run("all", "壊れています")
    evidence = await slack.message(team.reports, "詳細", thread=worse)
    await look(olga, evidence, "詳細", "評価モデル", near=HOURS)
    await look(olga, evidence, "受け入れる…", "受け入れてよい理由", near=HOURS)
    await olga.click("レポートを受け取る", on=worse)
    await olga.told("ダイレクトメッセージで送りました")

    safer = await team.run("all --version v2", "より安全です")
    await olga.click("リリース…", on=safer)
    checklist = await olga.modal("対応範囲")
    for question in ("対応範囲", "引き継ぎを受ける担当者", "停止条件", "切り戻し方法"):
        await checklist.fill(question, "合意のとおり。")
    await checklist.submit()
    await (await checklist.shows("として承認し")).close()
    await team.sam.told("修正されました")

    models.replies[HOURS] = "別の答えです。"
    models.judge = lambda call: error(429, "You exceeded your current quota.", "insufficient_quota")
    await team.run("all", "評価モデルの利用枠が不足しています。")


async def try_the_other_commands(team):
    olga = team.olga
    answers = {
        "help": "一覧を表示",
        "status": "判定できません",
        "schedule all daily 02:00": "登録しました",
        "schedule": "次回",
        "export": "ケース 2 件",
        "run 返品": "ありません",
        "statsu": "誤りではありませんか",
    }
    for words, answer in answers.items():
        await olga.command(f"/codeer {words}", team.reports)
        await olga.told(answer)
    for words, text in {
        "run": "比較対象",
        "cases": HOURS,
        "labels": "返金",
        "releases": "#1",
        "testers": "開く",
    }.items():
        await olga.command(f"/codeer {words}", team.reports)
        await (await olga.modal(text)).close()
    await team.sam.command("/codeer run", team.support)
    await team.sam.told("オペレーター専用")


async def test_a_japanese_team_meets_no_english_and_no_cut_label(team, slack, deployment, models):
    deployment.configure("slack", language="ja")
    deployment.configure("copilot", model="copilot")
    set_locale("ja-JP", team.olga, team.sam)
    models.replies = {REFUND: PROMISE}
    models.agent = lambda call: CALLBACK if call.model == "agent-v2" else models.replies.get(call.input, CALLBACK)
    models.judge, models.copilot = judge_in_japanese, lambda call: json.dumps(DRAFT)

    await set_up_the_suite(team)
    await turn_a_flag_into_a_case(team, slack, models)
    await break_mend_and_release(team, slack, models)
    await try_the_other_commands(team)
    await team.olga.open_home()
    await team.sam.open_home()
    await team.idle()

    assert english_in(["Go back", "ケース、and more"]) == {"Go back", "ケース、and more"}
    assert english_in(texts(slack.payloads)) == set()
    whole = {japanese for _english, japanese in PAIRS}
    (report,) = [file.content.decode() for file in slack.files.values() if file.name.endswith(".html")]
    assert english_in(re.split("<[^>]*>", re.sub(r"(?s)<(style|script)\b.*?</\1>", "", report))) == set()
    assert {text for text in texts(slack.payloads, ["plain_text"]) if text.endswith("…")} <= whole
    assert not [text for text in texts(slack.payloads, ["mrkdwn"]) if re.search("[*`]", unformat(text))]
