// Remembers where this person left each room, and offers to show what the others have changed since.
#pragma once

#include "ui/workspace/past/Departure.h"

#include <QTimer>

namespace diorama {

class Banners;
class Document;

class ComingBack : public QObject {
    Q_OBJECT

public:
    ComingBack(Document& document, Banners& banners);
    ~ComingBack() override;

private:
    void enter();
    void arrive();
    void offerSinceDeparture();
    void followModel();
    /// The scene has just leapt, by a rejoin or by the work that someone has brought.
    void meetAgain();
    void offer(const EarlierScene& left, bool wasAway);
    void showChanges();
    void showBanner();
    void store();

    Document& m_document;
    Banners& m_banners;
    /// What the place is remembered by. Empty for a private room, and until the session is ready.
    QString m_name;
    /// What the window shows, and what it showed before the latest change.
    EarlierScene m_shown;
    EarlierScene m_before;
    /// While the banner waits for an answer.
    QString m_offer;
    std::optional<EarlierScene> m_offered;
    /// Changing between watching and editing is a rejoin too, but one has not been away.
    bool m_isChangingRole = false;
    QTimer m_pause;
};

} // namespace diorama
