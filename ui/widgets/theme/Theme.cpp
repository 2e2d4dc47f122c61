#include "ui/widgets/theme/Theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QWidget>

#include <array>

namespace diorama {
namespace {

struct Shade {
    QPalette::ColorRole role;
    QRgb dark;
    QRgb light;
};

constexpr std::array shades{
    Shade{QPalette::Window, 0x232529, 0xfbfbfc},
    Shade{QPalette::Base, 0x232529, 0xfbfbfc},
    Shade{QPalette::AlternateBase, 0x2f3238, 0xeceef1},
    Shade{QPalette::Button, 0x2f3238, 0xffffff},
    Shade{QPalette::Midlight, 0x383c43, 0xe4e7ec},
    Shade{QPalette::Mid, 0x393c43, 0xd9dce2},
    Shade{QPalette::Light, 0x4a4e57, 0xc6cad2},
    Shade{QPalette::Shadow, 0x111214, 0x9aa0aa},
    // A style sheet cannot name PlaceholderText, so Dark repeats it.
    Shade{QPalette::Dark, 0x969ca7, 0x6a707b},
    Shade{QPalette::PlaceholderText, 0x969ca7, 0x6a707b},
    Shade{QPalette::WindowText, 0xe4e6ea, 0x22252a},
    Shade{QPalette::Text, 0xe4e6ea, 0x22252a},
    Shade{QPalette::ButtonText, 0xe4e6ea, 0x22252a},
    Shade{QPalette::ToolTipBase, 0x232529, 0xfbfbfc},
    Shade{QPalette::ToolTipText, 0xe4e6ea, 0x22252a},
    Shade{QPalette::Highlight, 0x34507f, 0xcfdffb},
    Shade{QPalette::HighlightedText, 0xffffff, 0x14171c},
    Shade{QPalette::Link, 0x4a82ee, 0x2f6be0},
    Shade{QPalette::BrightText, 0xff8a80, 0xc62f2f},
};

QPalette paletteOf(Theme theme) {
    QPalette palette;
    for (const Shade& shade : shades) {
        palette.setColor(shade.role, theme == Theme::Dark ? shade.dark : shade.light);
    }
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, palette.color(QPalette::PlaceholderText));
    }
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    QFile sheet(":/theme.qss");
    sheet.open(QIODevice::ReadOnly);
    // The sheet reads the palette only when it is set.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

Theme presentTheme() {
    return QApplication::palette().window().color().lightnessF() < 0.5 ? Theme::Dark : Theme::Light;
}

void setRole(QWidget* widget, Role role) {
    constexpr std::array names{"quiet", "heading", "title", "error", "primary"};
    widget->setProperty("role", names[size_t(role)]);
}

} // namespace diorama
