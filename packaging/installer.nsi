; The Windows installer: for one user, with no administrator. Build dist/sortie on Windows first, and then, with
; Debian's NSIS (others lack the 64-bit target):  makensis packaging/installer.nsi
; The player's own folder, %LOCALAPPDATA%\Sortie, is never touched.

!define BUNDLE "../dist/sortie"
!getdllversion "${BUNDLE}/Sortie.exe" PART
!define VERSION "${PART1}.${PART2}.${PART3}"
!define CLASSES "Software\Classes"
!define CAPABILITIES "Software\Sortie\Capabilities"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sortie"

Target amd64-unicode
!ifdef QUICK
  SetCompress off
!else
  SetCompressor /SOLID lzma
!endif
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
Name "Sortie"
BrandingText "Sortie ${VERSION}"
OutFile "../dist/sortie-${VERSION}-windows-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Sortie"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Sortie"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Sortie installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey CompanyName "The Sortie maintainers"
VIAddVersionKey LegalCopyright "Free software, under the MIT licence"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${BUNDLE}/_internal/sortie.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-grey.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install Sortie ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "Sortie builds tabletop armies, and prints their cards and counters.$\n$\n\
  It is installed for you alone, in$\n$INSTDIR$\n$\n\
  If you have Sortie already, this replaces it. Your armies, games and settings stay as they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Sortie is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu. A double-click on an army opens it too."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Sortie.exe"
!define MUI_FINISHPAGE_RUN_TEXT "&Open Sortie now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your armies, games and settings stay as they are."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing. Sortie is never ended by force: it may hold unsaved work.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
      "Sortie is still open. Close it, and then choose Retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only by name, and only beside our own program, since the folder may hold the player's files too.
!macro RemoveProgram
  !insertmacro WaitUntilClosed Sortie.exe
  !insertmacro WaitUntilClosed sortie-cli.exe
  ${If} ${FileExists} "$INSTDIR\Sortie.exe"
  ${OrIf} ${FileExists} "$INSTDIR\Uninstall Sortie.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "$INSTDIR\sortie-cli.exe"
    Delete "$INSTDIR\Sortie.exe"
  ${EndIf}
!macroend

!macro ForEachFileType action
  !insertmacro ${action} .sortie Sortie.Army "Sortie army"
  !insertmacro ${action} .sortie-game Sortie.Game "Sortie game or house rules"
  !insertmacro ${action} .ros Sortie.Roster "BattleScribe roster"
  !insertmacro ${action} .rosz Sortie.ZippedRoster "Zipped BattleScribe roster"
!macroend

; Puts Sortie under "Open with" and in Windows' list of default apps.
!macro Offer ending type description
  WriteRegStr HKCU "${CLASSES}\${type}" "" "${description}"
  WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "$INSTDIR\Sortie.exe,0"
  WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"$INSTDIR\Sortie.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\${ending}\OpenWithProgids" "${type}" ""
  WriteRegStr HKCU "${CAPABILITIES}\FileAssociations" "${ending}" "${type}"
!macroend

; For our own types alone: a default for this user would hide BattleScribe's, even if that were installed later.
!macro BecomeDefaultIfNone ending type
  ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
  ReadRegStr $1 HKLM "${CLASSES}\${ending}" ""
  ${If} "$0$1" == ""
    WriteRegStr HKCU "${CLASSES}\${ending}" "" "${type}"
  ${EndIf}
!macroend

; Empty keys stay, as NSIS's "/ifempty" has not always counted another program's values.
!macro Withdraw ending type description
  DeleteRegKey HKCU "${CLASSES}\${type}"
  DeleteRegValue HKCU "${CLASSES}\${ending}\OpenWithProgids" "${type}"
  ReadRegStr $0 HKCU "${CLASSES}\${ending}" ""
  ${If} $0 == "${type}"
    DeleteRegValue HKCU "${CLASSES}\${ending}" ""
  ${EndIf}
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "Sortie needs Windows 10 or newer." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\Uninstall Sortie.exe" ; first, so that an interrupted installation is known as ours
  File /r "${BUNDLE}/*"

  SetOutPath $DOCUMENTS ; where Sortie starts, so that nothing is saved among the program's files
  CreateShortcut "$SMPROGRAMS\Sortie.lnk" "$INSTDIR\Sortie.exe"

  !insertmacro ForEachFileType Offer
  !insertmacro BecomeDefaultIfNone .sortie Sortie.Army
  !insertmacro BecomeDefaultIfNone .sortie-game Sortie.Game
  WriteRegStr HKCU "${CAPABILITIES}" ApplicationName "Sortie"
  WriteRegStr HKCU "${CAPABILITIES}" ApplicationDescription "Army builder and card printer"
  WriteRegStr HKCU "Software\RegisteredApplications" Sortie "${CAPABILITIES}"
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName "Sortie"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Sortie.exe,0"
  WriteRegStr HKCU "${LISTING}" Publisher "The Sortie maintainers"
  WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall Sortie.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall Sortie.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Sortie.lnk"
  !insertmacro ForEachFileType Withdraw
  DeleteRegValue HKCU "Software\RegisteredApplications" Sortie
  DeleteRegKey HKCU "Software\Sortie"
  ${RefreshShellIcons}
  Delete "$INSTDIR\Uninstall Sortie.exe"
  RMDir $INSTDIR
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
