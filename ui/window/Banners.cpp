#include "ui/window/Banners.h"

#include "ui/dialogs/DialogFrame.h"
#include "ui/widgets/theme/Icons.h"
#include "ui/widgets/theme/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace diorama {
namespace {

QWidget* makeStrip(const Banner& banner, QObject* owner) {
    const bool isWarning = banner.tone == Banner::Tone::Warning;
    auto* strip = new QFrame;
    strip->setProperty("banner", isWarning ? "warning" : "offer");
    auto* sign = new QLabel;
    const QIcon picture =
        isWarning ? icon("warning", warningColor) : icon("info", strip->palette().link().color());
    sign->setPixmap(picture.pixmap(QSize(18, 18), strip->devicePixelRatio()));
    QLabel* text = paragraph(banner.text);
    text->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 6, 8, 6);
    row->setSpacing(8);
    row->addWidget(sign);
    row->addWidget(text, 1);
    for (const Choice& choice : banner.choices) {
        auto* button = new QPushButton(choice.text);
        button->setFocusPolicy(Qt::TabFocus);
        // Later, since a choice may remove its own button and then wait in a dialog.
        QObject::connect(button, &QPushButton::clicked, owner, choice.run, Qt::QueuedConnection);
        row->addWidget(button);
    }
    return strip;
}

} // namespace

Banners::Banners(QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
}

void Banners::set(const QString& name, const std::optional<Banner>& banner) {
    const Shown old = m_shown.value(name);
    if (old.text == (banner ? banner->text : QString())) {
        return;
    }
    m_shown.remove(name);
    if (banner) {
        QWidget* strip = makeStrip(*banner, this);
        strip->setObjectName(name);
        m_column->insertWidget(old.strip ? m_column->indexOf(old.strip) : -1, strip);
        strip->show();
        m_shown.insert(name, {banner->text, strip});
    }
    if (old.strip) {
        old.strip->hide();
        old.strip->setObjectName("");
        old.strip->deleteLater();
    }
}

} // namespace diorama
