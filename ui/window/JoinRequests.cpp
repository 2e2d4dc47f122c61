#include "ui/window/JoinRequests.h"

#include "ui/dialogs/AskingPanel.h"
#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/PlainText.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace diorama {
namespace {

/// How long a request stands in its place before it can be admitted. A click that was meant for the scene,
/// or for the request that stood there a moment ago, then lets nobody in.
constexpr std::chrono::milliseconds settlingTime(800);
constexpr int maxNameWidth = 200;

QFrame* makeEmptyStrip() {
    auto* strip = new QFrame;
    strip->setProperty("banner", "offer");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 6, 8, 6);
    row->setSpacing(8);
    return strip;
}

QPushButton* addButtonTo(QWidget& strip, const QString& text) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    strip.layout()->addWidget(button);
    return button;
}

} // namespace

JoinRequests::JoinRequests()
    : m_column(new QVBoxLayout(this)), m_footer(makeEmptyStrip()), m_more(plainLabel()) {
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addWidget(m_footer);
    static_cast<QBoxLayout*>(m_footer->layout())->addWidget(m_more, 1);
    connect(addButtonTo(*m_footer, tr("Decline All")), &QPushButton::clicked, this,
            &JoinRequests::allDeclined);
    m_footer->hide();
}

void JoinRequests::setWaiting(const QList<WaitingGuest>& guests) {
    const QList<WaitingGuest> shown = guests.mid(0, maxShownRequests);
    if (m_shown.isEmpty() && !shown.isEmpty()) {
        QApplication::alert(window());
    }
    const qsizetype kept = std::ranges::mismatch(shown, m_shown).in1 - shown.begin();
    while (m_strips.size() > kept) {
        QWidget* strip = m_strips.takeLast();
        // Or the focus would pass on to the next button, which is another request's.
        if (strip->isAncestorOf(QApplication::focusWidget())) {
            parentWidget()->setFocus();
        }
        strip->hide();
        strip->deleteLater();
    }
    for (const WaitingGuest& guest : shown.sliced(kept)) {
        m_column->insertWidget(int(m_strips.size()), makeStrip(guest));
        m_strips.append(m_column->itemAt(int(m_strips.size()))->widget());
        m_strips.last()->show();
    }
    m_shown = shown;
    m_more->setText(tr("%n more waiting.", nullptr, int(guests.size() - shown.size())));
    m_footer->setVisible(guests.size() > shown.size());
}

QWidget* JoinRequests::makeStrip(const WaitingGuest& guest) {
    QFrame* strip = makeEmptyStrip();
    auto* row = static_cast<QBoxLayout*>(strip->layout());
    row->addWidget(codeLabel(guest.code));
    row->addSpacing(4);
    QLabel* text = paragraph(tr("“%1” asks to come in. Admit them only if their screen shows this code.")
                                 .arg(fontMetrics().elidedText(guest.name, Qt::ElideRight, maxNameWidth)));
    text->setFocusPolicy(Qt::NoFocus);
    row->addWidget(text, 1);
    QPushButton* admit = addButtonTo(*strip, tr("Admit"));
    admit->setEnabled(false);
    QTimer::singleShot(settlingTime, admit, [admit] { admit->setEnabled(true); });
    connect(admit, &QPushButton::clicked, this, [this, id = guest.id] { emit admitted(id); });
    connect(addButtonTo(*strip, tr("Decline")), &QPushButton::clicked, this,
            [this, id = guest.id] { emit declined(id); });
    return strip;
}

} // namespace diorama
