#include "ui/window/ProblemIndicator.h"

#include "ui/panels/problems/ProblemMonitor.h"
#include "ui/panels/problems/ProblemsPanel.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/window/docks/DockLayout.h"
#include "ui/workspace/Document.h"

#include <QPointer>
#include <QToolButton>

namespace diorama {
namespace {

void tellOfAssets(Document& document, ProblemMonitor& monitor) {
    QObject::connect(&monitor, &ProblemMonitor::awaitsAssets, &document, [&document] {
        if (document.session().isReady()) {
            document.session().awaitAssets();
        }
    });
    auto follow = [&document, &monitor, known = QPointer<Session>()]() mutable {
        if (known == &document.session()) {
            return;
        }
        if (known) {
            known->disconnect(&monitor);
        }
        known = &document.session();
        QObject::connect(known, &Session::assetsProgressed, &monitor, &ProblemMonitor::noteProgress);
        QObject::connect(known, &Session::assetsSettled, &monitor, &ProblemMonitor::noteAssetsSettled);
        QObject::connect(known, &Session::ready, &monitor, &ProblemMonitor::noteNewSession);
        monitor.noteNewSession();
    };
    follow();
    QObject::connect(&document, &Document::changed, &monitor, follow);
}

} // namespace

QWidget* makeProblemIndicator(DockLayout& docks, Document& document) {
    auto* panel = new ProblemsPanel(document.workspace());
    docks.addPanel(DockLayout::Place::Bottom, panel, "problems", ProblemsPanel::tr("Problems"));
    ProblemMonitor& monitor = panel->monitor();
    tellOfAssets(document, monitor);

    auto* button = new QToolButton;
    button->setObjectName("problemCount");
    button->setIcon(icon("warning", warningColor));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    // It must not make the status line taller as it comes and goes.
    button->setStyleSheet("padding: 0 6px; margin: 0;");
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    button->hide();
    QObject::connect(button, &QToolButton::clicked, panel, [&docks, panel] { docks.reveal(panel); });
    QObject::connect(&monitor, &ProblemMonitor::changed, button, [&monitor, button] {
        const auto count = int(monitor.list().size());
        button->setText(ProblemsPanel::tr("%Ln problem(s)", nullptr, count));
        button->setVisible(count > 0);
    });
    return button;
}

} // namespace diorama
