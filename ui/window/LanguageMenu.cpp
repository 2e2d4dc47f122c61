#include "ui/window/LanguageMenu.h"

#include "core/base/Text.h"
#include "core/language/Language.h"
#include "ui/workspace/Document.h"

#include <QAction>

namespace diorama {

void addLanguageActions(const WindowParts& parts) {
    Workspace* workspace = &parts.document.workspace();
    const MenuGroup group{Menu::Window, 41, Text::tr("Language")};
    // Asked at every refresh, which is too often to read the settings.
    const auto chosen = std::make_shared<QString>(chosenLanguage());
    const Language system{{}, Text::tr("The System's Language")};
    for (const Language& language : QList<Language>{system} + builtInLanguages()) {
        const auto choose = [workspace, chosen, code = language.code] {
            chooseLanguage(*chosen = code);
            workspace->notices().post(
                {Text::tr("Windows that you open from now on will be in that language."),
                 Text::tr("New Window"),
                 [workspace] { workspace->actions().find("window.new")->trigger(); }});
        };
        workspace->actions().add({.id = "language." + (language.code.isEmpty() ? "system" : language.code),
                                  .text = language.title,
                                  .group = group,
                                  .run = choose,
                                  .isChecked = [chosen, code = language.code] { return *chosen == code; }});
    }
}

} // namespace diorama
