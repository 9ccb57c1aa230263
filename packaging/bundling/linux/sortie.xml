<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sortie">
    <comment>Sortie army</comment>
    <sub-class-of type="application/json"/>
    <icon name="sortie"/>
    <glob pattern="*.sortie"/>
  </mime-type>
</mime-info>
