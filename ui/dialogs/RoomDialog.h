// Asks for a person's name and a room, and shows in place how entering it goes. It enters nothing itself.
#pragma once

#include "core/nearby/Announcement.h"
#include "core/net/RoomAddress.h"
#include "ui/dialogs/Choice.h"
#include "ui/dialogs/DialogFrame.h"

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace diorama {

class AskingPanel;
class NearbyRoomList;
class TransferBar;
struct Transfer;

/// Joining takes the room's scene. Sharing and hosting put the present one in a new room.
enum class Purpose { Join, Share, Host };

struct RoomForm {
    QString personName;
    /// A name or a link.
    QString room;
    /// For hosting.
    quint16 port = defaultRelayPort;
    /// Whether the others see one's selection and view.
    bool showsMe = false;
    /// For joining.
    bool watches = false;
    /// For hosting: whether the room is announced on the network.
    bool isListed = true;
};

class RoomDialog : public DialogFrame {
    Q_OBJECT

public:
    RoomDialog(Purpose purpose, const RoomForm& form, QWidget* parent);

    Purpose purpose() const { return m_purpose; }
    RoomForm form() const;

    /// Lists rooms to pick from.
    void suggest(const QList<RoomAddress>& openHere, const QList<RoomAddress>& recent);
    /// The first call adds it to the dialog.
    NearbyRoomList& nearbyRooms();

    /// Until any other message takes its place. The code is empty until the host has been reached.
    void showAsking(const QString& hostName, const QString& code = {});
    /// As if the person had pasted it and pressed Join.
    void submitLink(const QString& link);
    /// As if the person had clicked it in the list.
    void chooseNearby(const NearbyRoom& room);

    void showProgress(const std::optional<Transfer>& transfer);
    /// `ways` are buttons under the message.
    void showProblem(const QString& problem, const QList<Choice>& ways = {});
    void clearMessages();

signals:
    void submitted();
    /// The form is no longer the one that was submitted.
    void edited();
    void nearbyRoomChosen(const diorama::NearbyRoom& room);
    /// What `showAsking` showed is gone.
    void askingEnded();

private:
    void submit();
    bool checkName();

    Purpose m_purpose;
    QLineEdit* m_name;
    QLineEdit* m_room;
    QSpinBox* m_port;
    QCheckBox* m_showsMe;
    QCheckBox* m_watches;
    QCheckBox* m_isListed;
    NearbyRoomList* m_nearby = nullptr;
    AskingPanel* m_asking;
    TransferBar* m_progress;
    QLabel* m_problem;
    QWidget* m_ways;
    QPushButton* m_submit = nullptr;
};

} // namespace diorama
