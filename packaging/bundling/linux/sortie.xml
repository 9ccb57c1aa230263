<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sortie">
    <comment>Sortie army</comment>
    <sub-class-of type="application/json"/>
    <icon name="sortie"/>
    <glob pattern="*.sortie"/>
  </mime-type>
  <mime-type type="application/x-sortie-game">
    <comment>Sortie game or house rules</comment>
    <sub-class-of type="application/json"/>
    <icon name="sortie"/>
    <glob pattern="*.sortie-game"/>
  </mime-type>
  <mime-type type="application/x-battlescribe-roster">
    <comment>BattleScribe roster</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.ros"/>
  </mime-type>
  <mime-type type="application/x-battlescribe-roster+zip">
    <comment>Zipped BattleScribe roster</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.rosz"/>
  </mime-type>
</mime-info>
