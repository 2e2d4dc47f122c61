// Joining, sharing and hosting. It first looks into the room as a watcher, which merges, seeds and stores
// nothing. It enters only if what it finds is what the person meant, and the window stays where it is until
// then.
#pragma once

#include "core/document/RoomConnection.h"
#include "ui/dialogs/RoomDialog.h"

namespace diorama {

class Document;
class Saving;

class JoinFlow : public QObject {
    Q_OBJECT

public:
    /// Shows the dialog, and deletes itself when that closes.
    JoinFlow(Purpose purpose, Document& document, Saving& saving, QWidget* window, const QString& link = {});
    ~JoinFlow() override;

    RoomDialog& dialog() { return *m_dialog; }

private:
    /// It is Waiting for a look to end or for its own scene to reach the room, and Arriving while a
    /// connection finds out what is there.
    enum class Stage { Arriving, Asking, Waiting };
    /// What the person has agreed to, for when the room has been entered.
    enum class Plan { TakeRoomsScene, Share, Replace };

    Result<RoomAddress> address() const;
    bool isOwnRoomByAnotherSecret(const RoomAddress& room) const;
    void look();
    void start(const Destination& destination, std::shared_ptr<RelayServer> relay);
    void judge();
    void judgeNewLink();
    void takeNewLink();
    void judgeLook();
    void judgeJoining(bool isEmpty);
    void askWhichScene();
    bool holdsAnotherScene() const;
    void takeRoomsScene();
    void shareOwnScene(Plan plan);
    void enter(Plan plan);
    void followPlan();
    void bringOwnScene();
    void moveIn();
    void turnBack();

    Document& m_document;
    Saving& m_saving;
    RoomDialog* m_dialog;
    std::unique_ptr<RoomConnection> m_connection;
    Stage m_stage = Stage::Arriving;
    /// Nothing while the connection is only a look.
    std::optional<Plan> m_plan;
};

} // namespace diorama
