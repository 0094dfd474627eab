; Installs for one user, without asking for an administrator.
; installers/windows.py defines VERSION, PUBLISHER, FILES, ICON and INSTALLER.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

; Windows 10 version 1809, the oldest that the pinned Qt runs on.
!define OLDEST_BUILD 17763
!define CLASSES "Software\Classes"
!define SAVE_TYPE "Monumental.Save"
!define PACK_TYPE "Monumental.Pack"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Monumental"
!define WINDOW "$INSTDIR\monumentalw.exe"

Name "Monumental"
OutFile "${INSTALLER}"
; Saves and records are in $LOCALAPPDATA\Monumental, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Monumental"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"
BrandingText "Monumental ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Monumental"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey FileDescription "Monumental installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "See LICENCES.txt"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Monumental will be removed. Your saved games and records are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    MessageBox MB_OK|MB_ICONSTOP "Monumental needs 64-bit Windows 10, version 1809 or newer." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; A running program cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Monumental, then choose Retry." /SD IDCANCEL IDRETRY +2
    Abort "Monumental is still running. Nothing has been changed."
  ${Loop}
!macroend

; Only what was installed: a file that the user put beside the program stays.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "$INSTDIR\monumental.exe"
  ${If} ${FileExists} "${WINDOW}"
    RMDir /r "$INSTDIR\_internal"
    Delete "${WINDOW}"
    Delete "$INSTDIR\monumental.exe"
    Delete "$INSTDIR\LICENCES.txt"
  ${EndIf}
!macroend

!macro AddFileType ENDING TYPE TITLE
  WriteRegStr HKCU "${CLASSES}\${ENDING}" "" "${TYPE}"
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "${WINDOW},0"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"${WINDOW}" "%1"'
!macroend

; An ending that another program has taken over stays with that.
!macro RemoveFileType ENDING TYPE
  ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
  ${If} $0 == "${TYPE}"
    DeleteRegKey HKCU "${CLASSES}\${ENDING}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
!macroend

Section
  ; Libraries left by an earlier version would be loaded by this one.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Monumental.lnk" "${WINDOW}"

  !insertmacro AddFileType ".monumental" "${SAVE_TYPE}" "Monumental saved game"
  !insertmacro AddFileType ".monupack" "${PACK_TYPE}" "Monumental pack"
  ${RefreshShellIcons}

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Monumental"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "Publisher" "${PUBLISHER}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "${WINDOW}"
  WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL}" "EstimatedSize" $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Monumental.lnk"

  !insertmacro RemoveFileType ".monumental" "${SAVE_TYPE}"
  !insertmacro RemoveFileType ".monupack" "${PACK_TYPE}"
  DeleteRegKey HKCU "${UNINSTALL}"
  ${RefreshShellIcons}
SectionEnd
