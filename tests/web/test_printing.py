from playwright.sync_api import expect

from tests.press.pages import Pages


def test_the_rules_page_gives_a_pdf_on_the_chosen_paper(server, device):
    page = device()
    page.goto(f"{server.url}/rules/lafsk")
    page.get_by_role("button", name="Print and play").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="US Letter PDF").click()
    assert download.value.suggested_filename == "lafsk.pdf"
    assert Pages(download.value.path().read_bytes()).sizes == {(215.9, 279.4)}
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("in your downloads")
