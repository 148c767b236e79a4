"""Write the page that makes a phone the receiver, and show the QR code that gives it the key."""

import argparse
import os
import sys

from peekbox_host import files, phone
from peekbox_host.bundle.radio import keys
from peekbox_host.errors import PeekboxError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="DIR", help="write the page into this folder")
    parser.add_argument("--url", help="where you put that folder; shows the QR code")
    parser.add_argument("--force", action="store_true", help="replace files of the same names")


def run(args: argparse.Namespace) -> int:
    if not (args.output or args.url):
        raise PeekboxError("Give -o DIR to write the page, or --url to show its QR code.")
    if args.url:
        phone.check_url(args.url)
    if args.output:
        _write(args.output, args.force)
        print(f"Wrote the page to {args.output}. It holds no key, so any HTTPS host will do.")
    if args.url:
        new = not keys.stored()
        link = phone.link(args.url, keys.obtain())
        print(phone.qr_code(link, sys.stdout.isatty()))
        print(f"{link}\nScan that with the phone, and bookmark the page. Keep it secret.")
        if new:
            print("This computer had no key, so that one is new. Flash the box from here.")
    else:
        print("Upload its files, then run `peekbox phone --url https://...` for the QR code.")
    return 0


def _write(folder: str, force: bool) -> None:
    page = {os.path.join(folder, name): data for name, data in phone.files().items()}
    for path in page:
        files.check_new(path, force)
    files.make_folder(folder)
    for path, data in page.items():
        files.write_file(path, data)
