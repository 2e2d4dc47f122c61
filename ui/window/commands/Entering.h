// Joining, sharing and hosting. It looks into the room while the window stays where it is, and moves only
// if what it finds is what the person meant.
#pragma once

#include "ui/dialogs/RoomDialog.h"
#include "ui/window/document/Visit.h"

namespace diorama {

class Document;
class Saving;

class Entering : public QObject {
    Q_OBJECT

public:
    /// Shows the dialog, and deletes itself when that closes.
    Entering(Purpose purpose, Document& document, Saving& saving, QWidget* window, const QString& link = {});
    ~Entering() override;

private:
    Result<RoomAddress> address() const;
    void look();
    void judge();
    void judgeJoining();
    void judgeSharing();
    void takeRoomsScene();
    void bringOwnScene();
    void moveIn();
    void turnBack();

    Document& m_document;
    Saving& m_saving;
    RoomDialog* m_dialog;
    std::unique_ptr<Visit> m_visit;
    bool m_isJudged = false;
    bool m_isBringing = false;
};

} // namespace diorama
