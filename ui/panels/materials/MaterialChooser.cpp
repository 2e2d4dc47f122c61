#include "ui/panels/materials/MaterialChooser.h"

#include "core/base/Text.h"
#include "ui/panels/materials/SwatchGrid.h"
#include "ui/widgets/Controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>

namespace diorama {
namespace {

void showUnder(QWidget& popup, const QWidget& anchor) {
    const QRect screen = anchor.screen()->availableGeometry();
    QRect place(anchor.mapToGlobal(anchor.rect().bottomLeft()), QSize(330, 340).boundedTo(screen.size()));
    if (place.bottom() > screen.bottom()) {
        place.moveBottom(anchor.mapToGlobal(QPoint()).y());
    }
    place.moveRight(std::min(place.right(), screen.right()));
    place.moveTopLeft({std::max(place.left(), screen.left()), std::max(place.top(), screen.top())});
    popup.setGeometry(place);
    popup.show();
}

} // namespace

void chooseMaterial(Workspace& workspace, QWidget& anchor, Key current, const std::function<void(Key)>& use,
                    const QList<Choice>& others, const QString& prompt) {
    auto* popup = new QFrame(anchor.window(), Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAttribute(Qt::WA_NoMouseReplay);
    popup->setObjectName("chooser");
    popup->setStyleSheet("#chooser { border: 1px solid palette(light); }");
    popup->setAccessibleName(Text::tr("Choose a material"));
    const auto choose = [popup, use](Key key) {
        if (key != noKey) {
            popup->close();
            use(key);
        }
    };
    auto* grid = new SwatchGrid(workspace);
    grid->setOwnKeys({Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space});
    QObject::connect(grid, &SwatchGrid::chosen, popup, choose);
    QObject::connect(grid, &SwatchGrid::keyPressed, popup, [grid, choose] { choose(grid->current()); });
    auto* search = new SearchField(prompt.isEmpty() ? Text::tr("Find a material") : prompt,
                                   [popup, grid](QKeyEvent& key) {
                                       if (key.key() == Qt::Key_Escape) {
                                           popup->close();
                                       } else {
                                           grid->setFocus();
                                           QCoreApplication::sendEvent(grid, &key);
                                       }
                                   });
    QObject::connect(search, &QLineEdit::textChanged, grid, &SwatchGrid::search);

    auto* buttons = new QHBoxLayout;
    layOutPanel(*popup, {search}, *grid)->addLayout(buttons);
    buttons->setContentsMargins(8, 6, 8, 8);
    buttons->setSpacing(6);
    for (const Choice& other : others) {
        auto* button = new QPushButton(other.text);
        button->setAccessibleName(other.text);
        QObject::connect(button, &QPushButton::clicked, popup, [popup, run = other.run] {
            popup->close();
            run();
        });
        buttons->addWidget(button);
    }
    showUnder(*popup, anchor);
    grid->setCurrent(current);
    search->setFocus();
}

} // namespace diorama
