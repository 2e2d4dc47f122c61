// Strips above the viewport for the people who ask to come in. Like banners, they never take the keyboard.
#pragma once

#include "core/nearby/admission/AdmissionServer.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace diorama {

/// The others wait their turn, so that no number of requests covers the scene.
inline constexpr qsizetype maxShownRequests = 3;

class JoinRequests : public QWidget {
    Q_OBJECT

public:
    JoinRequests();

    void setWaiting(const QList<WaitingGuest>& guests);

signals:
    void admitted(quint64 id);
    void declined(quint64 id);
    void allDeclined();

private:
    QWidget* makeStrip(const WaitingGuest& guest);

    QBoxLayout* m_column;
    QWidget* m_footer;
    QLabel* m_more;
    QList<WaitingGuest> m_shown;
    QList<QWidget*> m_strips;
};

} // namespace diorama
