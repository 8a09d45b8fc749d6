"""Needs no browser, unlike the tests of the page's behaviour."""

HOSTILE = '"><img src=x onerror=alert(1)>'


async def test_no_text_in_the_report_becomes_markup(deployment, models):
    await deployment.add_cases({"input": HOSTILE, "expected_output": HOSTILE, "rubric": HOSTILE}, tester=HOSTILE)
    models.replies[HOSTILE] = f"A rude {HOSTILE}"
    await deployment.run("--report", "report.html", tester=HOSTILE)
    page = (deployment.folder / "report.html").read_text(encoding="utf-8")
    assert "A rude &#34;&gt;&lt;img src=x" in page
    assert "<img src=x" not in page
