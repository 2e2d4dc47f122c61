; The installer. It writes only into the user's own folders and registry, so it needs no administrator.
; package.sh defines VERSION, STAGED, ICON and OUT.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Diorama"
; Anyone can write a link. After "--", nothing in it is read as a flag.
!define OPEN '"$INSTDIR\diorama.exe" -- "%1"'
!define SHCNE_ASSOCCHANGED 0x08000000

Name Diorama
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Diorama"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Diorama ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\diorama.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese

LangString SceneFile ${LANG_ENGLISH} "Diorama scene"
LangString SceneFile ${LANG_GERMAN} "Diorama-Szene"
LangString SceneFile ${LANG_JAPANESE} "Diorama シーン"

!macro RegisterClass CLASS DESCRIPTION
    WriteRegStr HKCU "Software\Classes\${CLASS}" "" "${DESCRIPTION}"
    WriteRegStr HKCU "Software\Classes\${CLASS}\DefaultIcon" "" "$INSTDIR\diorama.exe,0"
    WriteRegStr HKCU "Software\Classes\${CLASS}\shell\open\command" "" '${OPEN}'
!macroend

!macro RegisterScheme SCHEME
    !insertmacro RegisterClass ${SCHEME} "URL:Diorama"
    WriteRegStr HKCU "Software\Classes\${SCHEME}" "URL Protocol" ""
!macroend

; Invitations are ws: and wss: links. Those schemes are not ours alone, so a program that has them keeps them.
!macro RegisterSharedScheme SCHEME
    ReadRegStr $0 HKCR "${SCHEME}\shell\open\command" ""
    ReadRegStr $1 HKCR "${SCHEME}" ""
    ${If} $0 == ""
    ${OrIf} $1 == "URL:Diorama"
        !insertmacro RegisterScheme ${SCHEME}
    ${EndIf}
!macroend

!macro UnregisterClass CLASS
    ReadRegStr $0 HKCU "Software\Classes\${CLASS}\shell\open\command" ""
    ${If} $0 == '${OPEN}'
        DeleteRegKey HKCU "Software\Classes\${CLASS}"
    ${EndIf}
!macroend

!macro TellExplorer
    System::Call 'shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)'
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${STAGED}/Diorama/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; A shortcut starts its program in this folder.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Diorama.lnk" "$INSTDIR\diorama.exe"

    !insertmacro RegisterClass Diorama.Scene "$(SceneFile)"
    WriteRegStr HKCU "Software\Classes\.diorama" "" Diorama.Scene
    !insertmacro RegisterScheme diorama
    !insertmacro RegisterSharedScheme ws
    !insertmacro RegisterSharedScheme wss
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Diorama
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\diorama.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Scenes, rooms, keys and settings stay: they are the user's work.
Section Uninstall
    !include "${STAGED}/removals.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Diorama.lnk"

    !insertmacro UnregisterClass Diorama.Scene
    !insertmacro UnregisterClass diorama
    !insertmacro UnregisterClass ws
    !insertmacro UnregisterClass wss
    ReadRegStr $0 HKCU "Software\Classes\.diorama" ""
    ${If} $0 == Diorama.Scene
        DeleteRegKey HKCU "Software\Classes\.diorama"
    ${EndIf}
    !insertmacro TellExplorer
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
