"""Gives a record a picture: `PictureWell` takes a photo, and has it cropped."""
