"""A host on several networks chooses the one that invitations use."""

import re

import pytest
from playwright.sync_api import expect

from support.audit import Auditor
from support.shell_page import invite_friends

pytestmark = pytest.mark.browser


def test_the_host_chooses_the_network_and_the_link_and_its_code_follow(
    page, start_server, faults, shot
):
    server = start_server("support.with_networks")
    first = invite_friends(page, server.host_url)
    link = page.get_by_role("textbox", name="Invitation link")
    assert first.startswith(f"http://10.0.0.23:{server.port}/table/")

    page.get_by_label(re.compile("another network")).select_option(label="192.168.1.7 (eth0)")

    second = first.replace("10.0.0.23", "192.168.1.7")
    expect(link).to_have_value(second)
    code = server.http.post("/api/qr", json={"text": second}).json()["path"]
    expect(page.get_by_role("img", name="QR code").locator("path")).to_have_attribute("d", code)
    Auditor(page, faults, shot)("invitation-networks")
    page.reload()
    expect(link).to_have_value(second)
