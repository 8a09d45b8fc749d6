"""Taking a model's reasoning out of its text. A text that merely mentions such a tag stays whole."""

import re

_TAG = "think|thinking|thought|reasoning|reflection|seed:think"
_OPENS = re.compile(
    rf"<(?P<tag>{_TAG})>|(?P<mistral>\[THINK\])|(?P<gemma><\|channel>thought)|(?P<harmony><\|channel\|>(?:analysis|commentary))"
    r"|(?P<details><details\b[^<>]{0,300}(?:type=\"reasoning\"[^<>]{0,300}>"
    r"|>\s{0,20}<summary>[^<>]{0,20}(?:think|thought|reasoning|思考)))",
    re.IGNORECASE,
)
_ENDS = {
    "mistral": r"\[/THINK\]",
    "gemma": r"<channel\|>",
    "harmony": r"<\|channel\|>final<\|message\|>",
    "details": "</details>",
}
_ONLY_ENDS = re.compile(rf"</(?:{_TAG})>|<channel\|>|{_ENDS['harmony']}", re.IGNORECASE)
_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
_BEFORE_A_MENTION = " \"'“「(（*"
_AFTER_A_MENTION = re.compile(r" [a-z]| ?[はをがともの](?![ぁ-ん]{2})| ?タグ|という|[.,、。]")


def without_reasoning(text: str) -> str:
    if "<" not in text and "[" not in text:
        return text
    searched = _CODE.sub(lambda code: "`" * len(code[0]), text)
    kept, at, first = [], 0, _OPENS.search(searched)
    # Some chat templates write the opening tag into the prompt, so that only the closing one comes back.
    if (end := _ONLY_ENDS.search(searched, 0, first.start() if first else len(text))) and not _is_mention(end):
        at = end.end()
    while opening := _OPENS.search(searched, at):
        ends = f"</{opening['tag']}>" if opening["tag"] else _ENDS[opening.lastgroup or ""]
        ending = re.compile(ends, re.IGNORECASE)
        end = ending.search(searched, opening.end()) or ending.search(text, opening.end())
        leads = not text[at : opening.start()].strip()
        is_named = _AFTER_A_MENTION.match(text, opening.end()) and (not end or _is_mention(end))
        if leads and not is_named:
            at = end.end() if end else len(text)
        elif end and (at or text[opening.start() - 1] not in _BEFORE_A_MENTION) and not _is_mention(end):
            kept.append(text[at : opening.start()])
            at = end.end()
        else:
            break
    return "".join([*kept, text[at:]]).strip() if at else text


def _is_mention(end: re.Match[str]) -> bool:
    text = end.string
    quoted = end.start() > 0 and text[end.start() - 1] in _BEFORE_A_MENTION and text[end.end() : end.end() + 1] != "\n"
    return quoted or bool(_AFTER_A_MENTION.match(text, end.end()))
