"""Cards, maps, art and help, shipped as the package `monumental_assets`."""
