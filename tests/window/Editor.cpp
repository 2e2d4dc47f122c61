#include "tests/window/Editor.h"

#include "core/document/Preferences.h"
#include "core/language/Language.h"
#include "core/store/SceneFile.h"
#include "tests/support/Scenes.h"
#include "ui/dialogs/RoomDialog.h"
#include "ui/window/start/StartScreen.h"

#include <QAction>
#include <QApplication>
#include <QDeadlineTimer>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QLocale>
#include <QPushButton>
#include <QSpinBox>

namespace diorama::test {
namespace {

QPushButton* buttonIn(const QWidget& within, const QString& label) {
    for (QPushButton* button : within.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove(u'&') == label) {
            return button;
        }
    }
    return nullptr;
}

/// The invitation is not modal, but is dealt with like one.
QWidget* dialogInFront() {
    QWidget* modal = QApplication::activeModalWidget();
    for (QWidget* window : modal ? QWidgetList() : QApplication::topLevelWidgets()) {
        if (window->isVisible() && window->inherits("diorama::InvitationDialog")) {
            return window;
        }
    }
    return modal;
}

/// A dialog may block its caller, so a timer deals with it. Any other that is left open is rejected in the
/// end.
void withDialog(const std::function<void()>& cause, const std::function<bool(QWidget&)>& deal) {
    bool isDone = false;
    const QDeadlineTimer deadline(std::chrono::seconds(60));
    QTimer look;
    QObject::connect(&look, &QTimer::timeout, [&] {
        if (QWidget* dialog = dialogInFront(); dialog && deadline.hasExpired()) {
            dialog->close();
        } else if (dialog && !isDone) {
            isDone = deal(*dialog);
        }
    });
    look.start(5);
    cause();
    REQUIRE(eventually([&] { return isDone; }));
}

} // namespace

Home::Home() : m_usualData(qgetenv("XDG_DATA_HOME")) {
    qputenv("XDG_DATA_HOME", QFile::encodeName(path("data")));
    preferences().clear();
    installTranslations(QLocale::English, &m_translations);
}

Home::~Home() {
    qputenv("XDG_DATA_HOME", m_usualData);
}

QString Home::write(const QString& file, const QStringList& names) const {
    Scene scene;
    for (const QString& name : names) {
        scene.put(share(box(scene.size() + 1, name)));
    }
    REQUIRE(writeSceneFile(path(file), scene));
    return path(file);
}

QString outlineOfFile(const QString& path) {
    const auto scene = readSceneFile(path);
    return scene ? outline(*scene) : scene.error();
}

RoomAddress roomNamed(const QString& text) {
    return RoomAddress::parse(text).value();
}

void press(QWidget& within, const QString& label) {
    const bool isThere = eventually([&] { return buttonIn(within, label) != nullptr; });
    CAPTURE(label, wordsIn(within));
    REQUIRE(isThere);
    buttonIn(within, label)->click();
}

QString wordsIn(const QWidget& widget) {
    QStringList words;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            words.append(label->text());
        }
    }
    return words.join(u'\n');
}

QString answer(const std::function<void()>& cause, const QString& button) {
    CAPTURE(button);
    QString words;
    withDialog(cause, [&](QWidget& dialog) {
        QPushButton* found = qobject_cast<RoomDialog*>(&dialog) ? nullptr : buttonIn(dialog, button);
        if (found) {
            words = wordsIn(dialog);
            found->click();
        }
        return found != nullptr;
    });
    return words;
}

void choosePath(const std::function<void()>& cause, const QString& path) {
    withDialog(cause, [&](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        if (field) {
            dialog.findChild<QListView*>("listView")->clearSelection();
            field->setText(path);
            QMetaObject::invokeMethod(&dialog, "accept");
        }
        return field != nullptr;
    });
}

Editor::Editor(const Destination& destination, const QString& name) : MainWindow(destination, name) {
    show();
    REQUIRE(eventually([&] { return document().session().isReady(); }));
}

Editor::Editor(const QString& file) : Editor(Destination::of(openFile(file).value())) {
    REQUIRE(eventually([&] { return document().file().path() == file; }));
}

std::function<void()> Editor::action(const QString& id) {
    QAction* found = document().workspace().actions().find(id);
    REQUIRE(found);
    return [found] { found->trigger(); };
}

void Editor::edit(const Edit& edit) {
    document().workspace().submit(edit);
    REQUIRE(eventually([&] { return document().session().waitingCount() == 0; }));
}

void Editor::add(const QString& name) {
    Node node = box(randomBits() >> 12, name);
    node.order = 1000 + double(document().session().draft().scene.size());
    edit(Add{{share(node)}});
}

void Editor::rename(quint64 key, const QString& name) {
    edit(Set{{Key{key}}, Field::Name, name});
}

void Editor::save() {
    run("file.save");
    REQUIRE(
        eventually([&] { return !document().connection().isModified() && !document().file().isSaving(); }));
}

void Editor::saveAs(const QString& path) {
    choosePath(action("file.saveAs"), path);
    REQUIRE(eventually([&] { return document().file().path() == path; }));
}

QWidget& Editor::submitRoom(const QString& actionId, const QString& room, int port) {
    run(actionId);
    auto* dialog = qobject_cast<RoomDialog*>(QApplication::activeModalWidget());
    REQUIRE(dialog);
    dialog->findChild<QLineEdit*>("room")->setText(room);
    if (port != 0) {
        dialog->findChild<QSpinBox*>()->setValue(port);
    }
    emit dialog->submitted();
    return *dialog;
}

bool Editor::shows(const QString& expected) {
    const bool isShown = eventually([&] { return outline(document().workspace().scene()) == expected; });
    UNSCOPED_INFO("the window shows " << outline(document().workspace().scene()).toStdString());
    return isShown;
}

bool Editor::isIn(const QString& roomName, qsizetype members) {
    return eventually([&] {
        const Session& session = document().session();
        const QString name = session.room().isPrivate() ? QString() : session.room().name();
        return name == roomName && session.isReady() && session.status().members.size() == members;
    });
}

QWidget& Editor::banner(const QString& name) {
    CAPTURE(name);
    REQUIRE(eventually([&] { return findChild<Banners*>()->findChild<QWidget*>(name) != nullptr; }));
    return *findChild<Banners*>()->findChild<QWidget*>(name);
}

QAbstractButton& Editor::onStartScreen(const QString& title) {
    CAPTURE(title);
    QList<QAbstractButton*> buttons;
    REQUIRE(eventually([&] {
        buttons = findChildren<QAbstractButton*>();
        buttons.removeIf([&](const QAbstractButton* button) {
            return !button->isVisible() || button->accessibleName() != title;
        });
        return buttons.size() == 1;
    }));
    return *buttons.first();
}

bool Editor::showsStartScreen() const {
    return std::ranges::any_of(findChildren<StartScreen*>(), &QWidget::isVisible);
}

bool Editor::hasBanner(const QString& name) {
    bool hasLooked = false;
    document().file().inspect([&] { hasLooked = true; });
    REQUIRE(eventually([&] { return hasLooked; }));
    return findChild<Banners*>()->findChild<QWidget*>(name) != nullptr;
}

} // namespace diorama::test
