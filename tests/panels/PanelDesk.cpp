#include "tests/panels/PanelDesk.h"

#include "ui/widgets/Throttle.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QTest>
#include <QVBoxLayout>

namespace diorama::test {
namespace {

QWindow* windowOf(const QWidget* widget) {
    return widget->window()->windowHandle();
}

QPoint inWindow(const QWidget* widget, QPoint point) {
    return widget->mapTo(widget->window(), point.isNull() ? widget->rect().center() : point);
}

} // namespace

Scene street() {
    return sceneOf(
        {box(1, "House"), box(2, "Door", house), box(3, "Roof", house), box(4, "Tree"), box(5, "Bench")});
}

Scene manyBoxes(int count) {
    Scene scene;
    for (int key = 1; key <= count; ++key) {
        scene.put(share(box(key, QString("Box %1").arg(key))));
    }
    return scene;
}

PanelDesk::PanelDesk(const Scene& scene) : model(scene) {
    QObject::connect(&workspace.notices(), &Notices::posted,
                     [this](const QuietNotice& notice) { notices.append(notice.text); });
    for (const Actions::Entry& entry : workspace.actions().entries()) {
        if (!entry.spec.isViewportOnly) {
            window.addAction(entry.action);
        }
    }
}

void PanelDesk::show(QWidget* panel) {
    auto* layout = new QVBoxLayout(&window);
    layout->setContentsMargins({});
    layout->addWidget(panel);
    window.resize(340, 700);
    window.show();
    window.activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&window));
    panel->setFocus();
    catchUp();
}

void PanelDesk::settle() {
    QCoreApplication::processEvents();
    model.settle();
    catchUp();
}

void PanelDesk::catchUp() {
    for (Throttle* throttle : window.findChildren<Throttle*>()) {
        throttle->flush();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

void PanelDesk::asBen(Edit edit) {
    const Outcome outcome = model.editAsOther(std::move(edit));
    REQUIRE(outcome.refusal == QString());
    catchUp();
}

void PanelDesk::asAda(Edit edit) {
    workspace.submit(std::move(edit));
    settle();
}

void PanelDesk::select(const QList<Key>& keys) {
    workspace.selection().set(keys);
    catchUp();
}

QWidget* PanelDesk::find(const QString& name) const {
    const QWidgetList widgets = window.findChildren<QWidget*>();
    const auto found = std::ranges::find_if(widgets, [&](const QWidget* widget) {
        return widget->isVisible() && widget->accessibleName() == name;
    });
    return found == widgets.end() ? nullptr : *found;
}

QLineEdit& PanelDesk::field(const QString& name) const {
    auto* found = qobject_cast<QLineEdit*>(find(name));
    INFO(name.toStdString());
    REQUIRE(found);
    return *found;
}

bool PanelDesk::says(const QString& text) const {
    return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(text);
    });
}

RowList& PanelDesk::list() const {
    return *window.findChild<RowList*>();
}

QStringList PanelDesk::rows() const {
    QStringList texts;
    for (int row = 0; row < list().model()->rowCount(); ++row) {
        texts.append(list().model()->index(row, 0).data().toString());
    }
    return texts;
}

QPoint PanelDesk::onRow(const QString& text, int x, double height) const {
    const auto row = int(rows().indexOf(text));
    INFO(text.toStdString() << " in " << rows().mid(0, 20).join(", ").toStdString());
    REQUIRE(row >= 0);
    const QRect rect = list().rowRect(row);
    return {x < 0 ? rect.width() + x : x, rect.top() + int(rect.height() * height)};
}

void PanelDesk::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
    catchUp();
}

void PanelDesk::pressAtOnce(const QList<QKeyCombination>& keys) {
    for (const QKeyCombination key : keys) {
        // Sent to a widget, a key lets no timer run.
        QTest::keyClick(window.focusWidget(), key.key(), key.keyboardModifiers());
    }
    catchUp();
}

void PanelDesk::type(const QString& text) {
    for (QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, window.windowHandle(), Qt::Key(letter.toUpper().unicode()), letter,
                            {});
    }
    catchUp();
}

void PanelDesk::enter(const QString& name, const QString& text) {
    click(&field(name));
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Return);
    settle();
}

void PanelDesk::click(QWidget* widget, QPoint point, Qt::KeyboardModifiers modifiers) {
    REQUIRE(widget);
    QTest::mouseClick(windowOf(widget), Qt::LeftButton, modifiers, inWindow(widget, point));
    catchUp();
}

void PanelDesk::clickRow(QPoint point, Qt::KeyboardModifiers modifiers) {
    click(list().viewport(), point, modifiers);
    settle();
}

void PanelDesk::doubleClickRow(QPoint point) {
    QTest::mouseDClick(windowOf(&list()), Qt::LeftButton, {}, inWindow(list().viewport(), point));
    settle();
}

void PanelDesk::drag(QWidget* widget, QPoint from, QPoint to) {
    m_pointer = inWindow(widget, to);
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, inWindow(widget, from));
    QTest::mouseMove(window.windowHandle(), inWindow(widget, (from + to) / 2));
    QTest::mouseMove(window.windowHandle(), m_pointer);
    catchUp();
}

void PanelDesk::release() {
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, m_pointer);
    settle();
}

void PanelDesk::chooseFromMenu(const QString& text) {
    QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, {});
    QCoreApplication::sendEvent(&list(), &event);
    chooseFromOpenMenu(text);
}

void PanelDesk::chooseFromOpenMenu(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    REQUIRE(menu);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    REQUIRE(found != actions.end());
    menu->setActiveAction(*found);
    press(Qt::Key_Return);
    settle();
}

} // namespace diorama::test
