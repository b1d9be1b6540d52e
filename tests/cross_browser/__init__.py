"""The page in Firefox and WebKit. All other browser tests use Chromium."""
