// Nothing is cut off in any language, on a screen of 1366 by 768.
#include "core/language/Language.h"
#include "tests/support/Scenes.h"
#include "tests/window/Editor.h"
#include "ui/window/start/Templates.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama::test {
namespace {

constexpr QSize smallWindow{1366, 690};

/// The widget's text, if that needs more room than the widget has.
QString cutOffText(const QWidget& widget) {
    // What sticks out at the side of a scroll area is cut off too.
    int room = widget.width();
    for (const QWidget* outer = &widget; !outer->isWindow();) {
        outer = outer->parentWidget();
        room = std::min(room, outer->width() - widget.mapTo(outer, QPoint()).x());
    }
    const bool isNarrow = room < widget.sizeHint().width();
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const bool isCut = label->wordWrap()
                               ? room < label->width() || label->height() < label->heightForWidth(room)
                               : isNarrow;
        return isCut ? label->text() : QString();
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        const auto* tool = qobject_cast<const QToolButton*>(button);
        const bool isIcon =
            tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull();
        return isNarrow && !isIcon ? button->text() : QString();
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget);
        tabs && isNarrow && tabs->geometry().right() >= 0) {
        return tabs->tabText(tabs->count() - 1);
    }
    if (const auto* field = qobject_cast<const QLineEdit*>(&widget); field && field->text().isEmpty()) {
        const int frame = 12 + 22 * int(field->actions().size());
        return field->fontMetrics().horizontalAdvance(field->placeholderText()) > room - frame
                   ? field->placeholderText()
                   : QString();
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        constexpr int frameAndArrow = 28;
        for (int index = 0; index < box->count(); ++index) {
            if (box->fontMetrics().horizontalAdvance(box->itemText(index)) > room - frameAndArrow) {
                return box->itemText(index);
            }
        }
    }
    return {};
}

class Proofreader {
public:
    QString findings() const { return m_findings.join(u'\n'); }
    int dialogs() const { return m_dialogs; }

    void read(const QWidget& window) {
        // A layout that changes asks the one around it to follow, in the next round of events.
        for (int round = 0; round < 6; ++round) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        if (smallWindow.expandedTo(window.size()) != smallWindow) {
            m_findings.append("too large: " + window.windowTitle());
        }
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const QString text = widget->isVisible() ? cutOffText(*widget) : QString();
            if (!text.isEmpty() && !m_findings.contains(text)) {
                m_findings.append(text);
            }
        }
    }

    void readDialogOf(QAction& action) {
        const auto readAndClose = [this] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                if (qobject_cast<QDialog*>(window) && window->isVisible()) {
                    if (!qobject_cast<QFileDialog*>(window)) {
                        ++m_dialogs;
                        read(*window);
                    }
                    window->close();
                }
            }
        };
        // For those that block their caller.
        QTimer timer;
        timer.callOnTimeout(readAndClose);
        timer.start(1);
        action.trigger();
        readAndClose();
    }

private:
    QStringList m_findings;
    int m_dialogs = 0;
};

/// The inspector for one object of each kind that is not yet among `seen`.
void readInspector(Editor& editor, Proofreader& reader, QList<Kind>& seen) {
    Workspace& workspace = editor.document().workspace();
    for (const NodeRef& node : workspace.scene().nodes()) {
        if (!seen.contains(node->kind)) {
            seen.append(node->kind);
            workspace.selection().set({node->key});
            // The inspector catches up when it is shown.
            editor.run("panel.notes");
            editor.run("panel.inspector");
            reader.read(editor);
        }
    }
}

/// An object of every kind that needs no other, in a room that has an owner.
Destination roomOfAllKinds() {
    Scene scene;
    QList<Kind> kinds{Kind::Mesh, Kind::Note};
    std::ranges::copy(addableKinds(), std::back_inserter(kinds));
    for (const Kind kind : std::as_const(kinds)) {
        Node node = box(scene.size() + 1, "Thing");
        node.kind = kind;
        scene.put(share(node));
    }
    return {.room = roomNamed("studio"), .seed = Model::startingFrom(scene), .owns = true};
}

} // namespace

TEST_CASE("the proofreader finds a label, a button and a tab that are cut off") {
    QWidget window;
    auto* column = new QVBoxLayout(&window);
    auto* tabs = new QTabBar;
    tabs->addTab("Materialien");
    for (QWidget* widget : QList<QWidget*>{new QLabel("Bibliothek"), new QPushButton("Einladen"), tabs}) {
        widget->setFixedWidth(20);
        column->addWidget(widget);
    }
    column->addWidget(new QLabel("Gliederung"));
    window.show();
    Proofreader reader;
    reader.read(window);
    CHECK(reader.findings() == "Bibliothek\nEinladen\nMaterialien");
}

TEST_CASE("nothing is cut off in the panels, the bars and the dialogs, in any language") {
    const Home home;
    QObject translations;
    const auto language = GENERATE(QLocale::English, QLocale::German, QLocale::Japanese);
    CAPTURE(QLocale::languageToString(language));
    installTranslations(language, &translations);
    Editor ada;
    Workspace& workspace = ada.document().workspace();
    ada.resize(smallWindow);
    ada.run("window.resetLayout");
    Proofreader reader;
    ada.run("file.start");
    reader.read(ada);

    QList<Destination> scenes;
    for (const SceneTemplate& each : sceneTemplates()) {
        if (each.id == "valley" || each.id == "dungeon") {
            scenes.append(each.destination().value());
        }
    }
    QList<Kind> seen;
    for (const Destination& destination : scenes << roomOfAllKinds()) {
        ada.document().enter(destination);
        REQUIRE(eventually([&] { return ada.document().session().isReady(); }));
        readInspector(ada, reader, seen);
        for (const auto& [spec, action] : workspace.actions().entries()) {
            if (spec.id.startsWith("panel.") || (spec.id.startsWith("land.") && action->isCheckable())) {
                action->trigger();
                reader.read(ada);
            }
        }
    }

    // Any command that asks something ends in three dots.
    ada.run("tool.move");
    ada.add("Crate");
    for (const auto& [spec, action] : workspace.actions().entries()) {
        if (spec.text.endsWith(u'…') || spec.id == "help.about" || spec.id == "help.shortcuts") {
            reader.readDialogOf(*action);
        }
    }
    CHECK(reader.dialogs() >= 15);
    CHECK(reader.findings() == "");
}

} // namespace diorama::test
