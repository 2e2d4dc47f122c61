#include "ui/viewport/overlay/NoteCards.h"

#include "core/base/Text.h"
#include "ui/tools/Drawing.h"
#include "ui/viewport/overlay/Markers.h"
#include "ui/workspace/People.h"
#include "ui/workspace/Picker.h"
#include "ui/workspace/Workspace.h"
#include "ui/workspace/notes/ReadMarks.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace diorama::drawing {
namespace {

constexpr QColor paperColor(0xff, 0xe4, 0x8a);
constexpr QColor donePaperColor(0xb4, 0xb9, 0xc2);
constexpr QColor inkColor(0x2b, 0x26, 0x14);
constexpr QColor unreadColor(0x2f, 0x6f, 0xed);
/// In pixels.
constexpr double pinRadius = 12;
constexpr double briefWidth = 170;
constexpr double cardWidth = 280;
constexpr QMarginsF cardPadding(8, 4, 8, 4);
constexpr qsizetype maxCardLines = 12;
/// The nearest notes show their text.
constexpr qsizetype maxBriefs = 24;

struct Pin : NotePin {
    const MarkerNode* placed;
    int unread;

    const Node& note() const { return *placed->node; }
    bool isDone() const { return note().get<bool>(Field::Done); }
    QColor paper() const { return isDone() ? donePaperColor : paperColor; }
    QString text() const { return note().get<QString>(Field::Text).simplified(); }
};

std::vector<Pin> pinsInView(const Instances& instances, Workspace& workspace) {
    std::vector<Pin> pins;
    for (const NotePin& pin : workspace.picker().notePins()) {
        if (const auto placed = instances.markerNodes().find(pin.key);
            placed != instances.markerNodes().end()) {
            pins.push_back({pin, &placed->second, workspace.readMarks().unreadCount(placed->second.node)});
        }
    }
    return pins;
}

/// `Ada · 2 replies`
QString signatureOf(const Node& note) {
    const auto replies = int(note.get<Properties>(Field::Replies).members().size());
    QStringList parts{note.get<QString>(Field::Author).simplified(),
                      replies > 0 ? Text::tr("%n reply(s)", nullptr, replies) : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QStringList wrappedLines(const QString& text) {
    QTextLayout layout(text);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < maxCardLines;
         line = layout.createLine()) {
        line.setLineWidth(cardWidth);
        const bool isLast = lines.size() + 1 == maxCardLines;
        const QString words = text.mid(line.textStart(), isLast ? -1 : line.textLength()).trimmed();
        lines.append(QFontMetricsF(QFont()).elidedText(words, Qt::ElideRight, cardWidth + 1));
    }
    layout.endLayout();
    return lines;
}

/// To the left of the pin, which leaves the gizmo's arrows free, unless there is no room.
QRectF cardBeside(const Pin& pin, const QStringList& lines, QSizeF view) {
    const QFontMetricsF metrics{QFont()};
    double width = 0;
    for (const QString& line : lines) {
        width = std::max(width, metrics.horizontalAdvance(line));
    }
    QRectF card = QRectF(0, 0, width, metrics.height() * double(lines.size())) + cardPadding;
    const double gap = pinRadius + 4;
    card.moveTopRight(pin.center - QPointF(gap, metrics.height() / 2 + cardPadding.top()));
    if (card.left() < 0) {
        card.moveLeft(std::max(std::min(pin.center.x() + gap, view.width() - card.width()), 0.0));
    }
    card.moveBottom(std::min(card.bottom(), view.height()));
    card.moveTop(std::max(card.top(), 0.0));
    return card;
}

void addCard(OverlayGeometry& geometry, const QRectF& card, const QColor& paper, const QStringList& lines,
             bool isSigned) {
    constexpr double radius = 6;
    const QFontMetricsF metrics{QFont()};
    Overlay overlay;
    const QRectF core = card.adjusted(radius, radius, -radius, -radius);
    fillPolygon(overlay, core, paper);
    outlinePolygon(overlay, core, paper, 2 * radius);
    const QPointF start = (card - cardPadding).topLeft();
    for (qsizetype row = 0; row < lines.size(); ++row) {
        const QPointF center(metrics.horizontalAdvance(lines[row]) / 2,
                             metrics.height() * (double(row) + 0.5));
        const bool isAuthor = isSigned && row + 1 == lines.size();
        overlay.labels.append({start + center, lines[row], faded(inkColor, isAuthor ? 0.6 : 1), {}});
    }
    geometry.add(overlay);
}

void addPin(OverlayGeometry& geometry, const Pin& pin, const Selection& selection, Key hovered) {
    const Marks marks = pin.placed->marks;
    const bool isSelected = selection.contains(pin.note().key);
    const QColor ring = isSelected                  ? selectionColor
                        : hovered == pin.note().key ? hoverColor
                        : marks.tint != 0           ? QColor(personColors.at(marks.tint - 1U))
                                                    : faded(plateColor, 0.4);
    geometry.addLine({pin.center, pin.center, ring, 2 * pinRadius + 4});
    geometry.addLine({pin.center, pin.center, pin.paper(), 2 * pinRadius});
    geometry.addIcon(traitsOf(Kind::Note).icon, pin.center, 16, inkColor);
    if (pin.unread > 0) {
        const QPointF corner = pin.center + QPointF(pinRadius, -pinRadius) * 0.75;
        geometry.addLine({corner, corner, Qt::white, 13});
        geometry.addLine({corner, corner, unreadColor, 10});
    }
}

/// From a pin that has stepped aside, to where its note is.
void addPinStem(OverlayGeometry& geometry, const Pin& pin) {
    if (pin.center != pin.spot) {
        geometry.addLine({pin.spot, pin.center, pin.paper(), 2});
        geometry.addLine({pin.spot, pin.spot, pin.paper(), 6});
    }
}

} // namespace

void addNotes(OverlayGeometry& geometry, const Instances& instances, Workspace& workspace) {
    const ViewState& view = workspace.view();
    const Selection& selection = workspace.selection();
    const std::vector<Pin> pins = pinsInView(instances, workspace);
    const QSizeF viewSize = view.camera().size();
    const auto pinOf = [&](Key key) {
        return std::ranges::find(pins, key, [](const Pin& pin) { return pin.note().key; });
    };
    auto inHand = pinOf(view.hover());
    inHand = inHand == pins.end() ? pinOf(selection.active()) : inHand;

    std::ranges::for_each(pins, [&](const Pin& pin) { addPinStem(geometry, pin); });
    QList<QRectF> briefs;
    for (auto pin = pins.begin(); pin != pins.end() && briefs.size() < maxBriefs; ++pin) {
        if (pin == inHand || pin->isDone() || pin->text().isEmpty()) {
            continue;
        }
        const QStringList line{QFontMetricsF(QFont()).elidedText(pin->text(), Qt::ElideRight, briefWidth)};
        const QRectF card = cardBeside(*pin, line, viewSize);
        const QRectF around = card + QMarginsF(pinRadius, pinRadius, pinRadius, pinRadius);
        if (std::ranges::none_of(briefs, [&](const QRectF& nearer) { return nearer.intersects(card); }) &&
            std::ranges::none_of(pins, [&](const Pin& other) { return around.contains(other.center); })) {
            briefs.append(card);
            addCard(geometry, card, pin->paper(), line, false);
        }
    }
    std::for_each(pins.rbegin(), pins.rend(),
                  [&](const Pin& pin) { addPin(geometry, pin, selection, view.hover()); });
    if (inHand != pins.end() && !inHand->text().isEmpty()) {
        const QString author = signatureOf(inHand->note());
        QStringList lines = wrappedLines(inHand->text());
        if (!author.isEmpty()) {
            lines.append(QFontMetricsF(QFont()).elidedText(author, Qt::ElideRight, cardWidth));
        }
        addCard(geometry, cardBeside(*inHand, lines, viewSize), inHand->paper(), lines, !author.isEmpty());
    }
}

} // namespace diorama::drawing
