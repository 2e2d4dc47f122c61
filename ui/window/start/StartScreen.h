// What an editor shows when it was given nothing to open: templates, recent scenes and rooms. It only says
// what was chosen.
#pragma once

#include "core/nearby/RoomBrowser.h"
#include "ui/window/start/Templates.h"

#include <QScrollArea>

class QAbstractButton;
class QBoxLayout;
class QButtonGroup;
class QGridLayout;
class QLabel;

namespace diorama {

class StartScreen : public QScrollArea {
    Q_OBJECT

public:
    /// It looks for rooms on the network for as long as it lives.
    StartScreen();

signals:
    void templateChosen(const diorama::SceneTemplate& chosen);
    void fileChosen(const QString& path);
    void nearbyRoomChosen(const diorama::NearbyRoom& room);
    void recentRoomChosen(const diorama::RoomAddress& room);
    /// One that the menus have too, by its id.
    void actionChosen(const QString& id);
    void dismissed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makeTemplates();
    QWidget* makeLists();
    QAbstractButton* offer(QAbstractButton* button, const std::function<void()>& choose);
    QAbstractButton* offerAction(const QString& id, QAbstractButton* button);
    void arrangeCards(int columns);
    void listNearbyRooms();

    RoomBrowser m_browser;
    /// In a group, the arrow keys lead from a button to the one that lies that way.
    QButtonGroup* m_buttons;
    QList<QAbstractButton*> m_cards;
    QGridLayout* m_grid;
    int m_columns = 0;
    QBoxLayout* m_nearby;
    QLabel* m_noRooms;
    QAbstractButton* m_join = nullptr;
    /// By the room's id.
    QHash<QByteArray, QAbstractButton*> m_nearbyRows;
};

} // namespace diorama
