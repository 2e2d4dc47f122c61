#include "ui/window/StatusLine.h"

#include "ui/dialogs/TransferBar.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/Document.h"
#include "ui/workspace/past/PastView.h"

#include <QEvent>
#include <QLabel>
#include <QToolButton>

namespace diorama {

StatusLine::StatusLine(Document& document)
    : m_document(document), m_hint(plainLabel()), m_transfer(new TransferBar), m_cancel(new QToolButton),
      m_summary(plainLabel()) {
    setSizeGripEnabled(false);
    for (QLabel* label : {m_hint, m_summary}) {
        setRole(label, Role::Quiet);
        label->setContentsMargins(8, 2, 8, 2);
    }
    m_hint->setObjectName("hint");
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->installEventFilter(this);
    m_cancel->setText(tr("Cancel"));
    // Permanent, since hovering over a menu hides the others.
    addPermanentWidget(m_hint, 1);
    addPermanentWidget(m_transfer);
    addPermanentWidget(m_cancel);
    addPermanentWidget(m_summary);

    connect(m_cancel, &QToolButton::clicked, this, [this] {
        Session& session = m_document.session();
        const auto& transfer = session.status().transfer;
        if (transfer && transfer->direction == Transfer::Direction::Sending) {
            session.cancelTransfer();
        } else {
            emit joiningCancelled();
        }
    });
    connect(&document, &Document::changed, this, &StatusLine::refresh);
    connect(&document.workspace().selection(), &Selection::changed, this, &StatusLine::refresh);
    connect(&document.workspace().pastView(), &PastView::changed, this, &StatusLine::refresh);
    connect(&document.workspace().notices(), &Notices::hintChanged, this, &StatusLine::showHint);
    refresh();
}

bool StatusLine::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        showHint();
    }
    return false;
}

void StatusLine::refresh() {
    const Session& session = m_document.session();
    const bool isEntering = !session.isReady() && !session.room().isPrivate();
    const bool isBusy = isEntering || session.status().transfer;
    m_transfer->setVisible(isBusy);
    m_cancel->setVisible(isBusy);
    if (isBusy) {
        m_transfer->setTransfer(session.status().transfer);
    }
    const Scene& scene = m_document.workspace().shown();
    const auto objects = int(scene.objectCount());
    const qsizetype selected = m_document.workspace().selection().keys().size();
    const Node* active = scene.find(m_document.workspace().selection().active());
    if (m_document.file().isSaving()) {
        m_summary->setText(tr("Saving…"));
    } else if (selected > 0 && !(active && isResource(active->kind))) {
        m_summary->setText(tr("%L1 of %L2 selected").arg(selected).arg(objects));
    } else {
        m_summary->setText(tr("%Ln object(s)", nullptr, objects));
    }
}

void StatusLine::showHint() {
    const int room = m_hint->contentsRect().width();
    m_hint->setText(fontMetrics().elidedText(m_document.workspace().notices().hint(), Qt::ElideRight, room));
}

} // namespace diorama
