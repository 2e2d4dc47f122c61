#include "ui/commands/file/FileCommands.h"

#include "core/base/Text.h"
#include "ui/commands/file/Opening.h"
#include "ui/commands/file/Saving.h"
#include "ui/commands/file/SavingPicture.h"
#include "ui/workspace/Document.h"

#include <QWidget>

namespace diorama {

void addFileActions(Document& document, Saving& saving, Opening& opening, QWidget* window) {
    Actions& actions = document.workspace().actions();
    const MenuGroup openGroup{Menu::File, 10};
    const MenuGroup saveGroup{Menu::File, 20};
    const auto isReady = [&document] { return document.session().isReady(); };
    actions.add({"file.new", Text::tr("New"), openGroup, "Ctrl+N", "new", [&opening] { opening.enter({}); }});
    actions.add(
        {"file.open", Text::tr("Open…"), openGroup, "Ctrl+O", "open", [&opening] { opening.chooseFile(); }});
    actions.add(
        {"file.save", Text::tr("Save"), saveGroup, "Ctrl+S", "save", [&saving] { saving.save(); }, isReady});
    actions.add({"file.saveAs", Text::tr("Save As…"), saveGroup, "Ctrl+Shift+S", "",
                 [&saving] { saving.saveAs(); }, isReady});
    actions.add({"file.picture",
                 Text::tr("Save a Picture…"),
                 {Menu::File, 60},
                 "F12",
                 "picture",
                 [&document, window] { savePicture(document, window); }});
    actions.add({"file.close", Text::tr("Close Window"), {Menu::File, 90}, "Ctrl+W; Ctrl+Q", "", [window] {
                     window->close();
                 }});
}

} // namespace diorama
