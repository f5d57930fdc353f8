from bot.files.links import shared_links


def test_only_links_into_a_cloud_drive_are_named_and_each_once():
    drives = ["https://drive.google.com/file/d/abc", "HTTPS://1DRV.MS/u/abc", "https://liga.sharepoint.com/x"]
    others = [
        "https://example.org/?next=https://drive.google.com/abc",
        "https://drive.google.com.example.org/abc",
        "https://notdropbox.com/abc",
        "https://www.dropbox.com/",
        "http://[",
    ]
    assert shared_links(others + drives + drives) == drives
