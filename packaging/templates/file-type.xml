<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-monumental-save">
    <comment>Monumental saved game</comment>
    <glob pattern="*.monumental"/>
  </mime-type>
  <mime-type type="application/x-monumental-pack">
    <comment>Monumental pack</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.monupack"/>
  </mime-type>
</mime-info>
