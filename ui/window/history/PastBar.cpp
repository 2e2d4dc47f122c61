#include "ui/window/history/PastBar.h"

#include "ui/commands/HistoryCommands.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/PlainText.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Steps.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/past/PastView.h"
#include "ui/workspace/past/TimeWords.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProxyStyle>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace diorama {
namespace {

/// A click goes to that place, as in any player.
class ScrubberStyle : public QProxyStyle {
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, answer);
    }
};

} // namespace

PastBar::PastBar(Workspace& workspace, QWidget* parent)
    : QFrame(parent), m_workspace(workspace), m_text(plainLabel()), m_play(iconButton("play", tr("Play"))),
      m_slider(new QSlider(Qt::Horizontal)), m_count(plainLabel()), m_speed(new QComboBox),
      m_jump(new QPushButton(tr("Take the Whole Room Here"))) {
    PastView* past = &workspace.pastView();
    setObjectName("past");
    setProperty("banner", "warning");
    // Neither may change the bar's size from step to step, or the picture would jump.
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setRole(m_count, Role::Quiet);
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* scrubbing = new ScrubberStyle;
    scrubbing->setParent(this);
    m_slider->setStyle(scrubbing);
    m_slider->setAccessibleName(tr("Step"));
    m_speed->setAccessibleName(tr("Speed"));
    for (const int speed : {1, 2, 5, 20, 100, 1000}) {
        m_speed->addItem(tr("%Ln step(s) a second", nullptr, speed), speed);
    }
    auto* back = new QPushButton(tr("Back to the Present"));
    setRole(back, Role::Primary);
    for (QWidget* control : QList<QWidget*>{m_slider, m_speed, m_jump, back}) {
        control->setFocusPolicy(Qt::TabFocus);
    }

    auto* upper = new QHBoxLayout;
    upper->addWidget(m_text, 1);
    upper->addWidget(back);
    auto* lower = new QHBoxLayout;
    lower->addWidget(m_play);
    lower->addWidget(m_slider, 1);
    lower->addWidget(m_count);
    lower->addWidget(m_speed);
    lower->addWidget(m_jump);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 8, 6);
    column->setSpacing(4);
    column->addLayout(upper);
    column->addLayout(lower);

    connect(back, &QPushButton::clicked, past, &PastView::end);
    connect(m_play, &QToolButton::clicked, past,
            [past] { past->isPlaying() ? past->pause() : past->play(); });
    connect(m_slider, &QSlider::sliderPressed, past, &PastView::pause, Qt::QueuedConnection);
    connect(m_slider, &QSlider::valueChanged, past, &PastView::seek);
    connect(m_speed, &QComboBox::activated, past,
            [this, past] { past->setSpeed(m_speed->currentData().toInt()); });
    connect(m_jump, &QPushButton::clicked, this, [this, past] { jumpTo(m_workspace, past->stepId()); });
    connect(past, &PastView::changed, this, &PastBar::refresh);
    connect(&workspace.people(), &People::watchingChanged, this, &PastBar::refresh);
    refresh();
}

QString PastBar::description() const {
    const Step* step = m_workspace.pastView().step();
    if (!step) {
        return tr("Only you see this: the scene at the start");
    }
    const History::Entry* entry = m_workspace.model().history.find(step->id);
    const QString what = entry && !entry->checkpoint.isEmpty() ? entry->checkpoint : shortLabel(*step);
    const QString words = tr("Only you see this: “%1” by %2").arg(what.simplified(), shownName(step->author));
    return step->time == WallTime() ? words : words + " · " + momentInWords(step->time);
}

void PastBar::refresh() {
    const PastView& past = m_workspace.pastView();
    setVisible(past.isShowing());
    if (!past.isShowing()) {
        return;
    }
    m_text->setText(description());
    m_text->setToolTip(plainToolTip(description()));
    const QString action = past.isPlaying() ? tr("Pause") : tr("Play");
    m_play->setIcon(icon(past.isPlaying() ? "pause" : "play"));
    m_play->setText(action);
    m_play->setToolTip(action);
    m_play->setAccessibleName(action);
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, int(past.length()));
    m_slider->setValue(int(past.position()));
    const auto counted = [&](qsizetype position) {
        return tr("%L1 of %L2").arg(position).arg(past.length());
    };
    m_count->setText(counted(past.position()));
    m_count->setMinimumWidth(m_count->fontMetrics().horizontalAdvance(counted(past.length())) + 4);
    m_speed->setCurrentIndex(m_speed->findData(past.speed()));
    m_jump->setEnabled(!m_workspace.people().isWatching() &&
                       past.stepId() != m_workspace.model().history.current());
}

} // namespace diorama
