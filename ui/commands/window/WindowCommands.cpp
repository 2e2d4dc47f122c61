#include "ui/commands/window/WindowCommands.h"

#include "core/base/Text.h"
#include "core/document/Preferences.h"
#include "core/language/Language.h"
#include "ui/commands/file/NewInstance.h"
#include "ui/workspace/Document.h"

#include <QAction>
#include <QWidget>

namespace diorama {
namespace {

void addThemeActions(Actions& actions) {
    const auto addTheme = [&](const QString& name, const QString& text, Theme theme) {
        actions.add({.id = "theme." + name,
                     .text = text,
                     .group = {Menu::Window, 40},
                     .run =
                         [=] {
                             preferences().setValue("theme", name);
                             applyTheme(theme);
                         },
                     .isChecked = [theme] { return presentTheme() == theme; }});
    };
    addTheme("dark", Text::tr("Dark Theme"), Theme::Dark);
    addTheme("light", Text::tr("Light Theme"), Theme::Light);
}

void addLanguageActions(Workspace* workspace) {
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

} // namespace

void addWindowActions(Document& document, QWidget* window) {
    Actions& actions = document.workspace().actions();
    actions.add({"window.new",
                 Text::tr("New Window"),
                 {Menu::Window, 10},
                 "Ctrl+Shift+N",
                 "window",
                 [&document, window] {
                     const Session& session = document.session();
                     startInstance(window, session.givenName(), {}, session.room());
                 }});
    actions.add({.id = "window.fullScreen",
                 .text = Text::tr("Full Screen"),
                 .group = {Menu::Window, 30},
                 .shortcuts = "F11",
                 .run = [window] { window->setWindowState(window->windowState() ^ Qt::WindowFullScreen); },
                 .isChecked = [window] { return window->isFullScreen(); }});
    addThemeActions(actions);
    addLanguageActions(&document.workspace());
}

Theme preferredTheme() {
    return preferences().value("theme").toString() == "light" ? Theme::Light : Theme::Dark;
}

} // namespace diorama
