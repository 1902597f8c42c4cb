"""Takes the manual's picture of an exported page, in Chromium at a phone's size.

Usage: phone_picture.py FOLDER OUT.png
"""

import sys
import time

import browser

with browser.serving(sys.argv[1]) as server, browser.driven_chromium((844, 390, 2)) as driver:
    driver.get(server.address)
    time.sleep(12)
    driver.save_screenshot(sys.argv[2])
