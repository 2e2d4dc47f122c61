#include "ui/viewport/Viewport.h"

#include "ui/tools/ToolController.h"
#include "ui/viewport/Canvas.h"
#include "ui/viewport/OpenGl.h"
#include "ui/viewport/PointerLock.h"
#include "ui/widgets/fields/Typing.h"
#include "ui/workspace/Workspace.h"

#include <QApplication>
#include <QEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace diorama {
namespace {

QLabel* explanation(const QString& reason) {
    auto* label =
        new QLabel(reason + "\n\n" +
                   Viewport::tr("Your work is safe. The panels still work, and you can save and export."));
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(24);
    return label;
}

} // namespace

Viewport::Viewport(Workspace& workspace, ToolController& tools, QWidget* parent)
    : QWidget(parent), m_camera(workspace.view().camera()), m_tools(&tools) {
    setAccessibleName(tr("Viewport"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(160, 120);

    const Result<OpenGl> openGl = findOpenGl();
    if (openGl) {
        m_canvas = new drawing::Canvas(workspace, tools, *openGl);
        // A wider surface would be blank. This ratio is the highest of all screens.
        setMaximumSize(QSize(1, 1) * int(openGl->maxSide / qGuiApp->devicePixelRatio()));
    }
    QWidget* content = openGl ? createWindowContainer(m_canvas) : explanation(openGl.error());
    content->setAttribute(Qt::WA_TransparentForMouseEvents);
    content->setAcceptDrops(false);
    content->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(content);
    if (m_canvas) {
        // In place of the picture, as no widget can lie over it, and a part of the scene would mislead.
        const auto explain = [content, layout](const QString& reason) {
            content->hide();
            layout->addWidget(explanation(reason));
        };
        connect(m_canvas, &drawing::Canvas::failed, this, explain, Qt::QueuedConnection);
    }

    connect(&tools, &ToolController::cursorChanged, this,
            [this](Qt::CursorShape shape) { setCursor(shape); });
    connect(&tools, &ToolController::focusRequested, this, [this] { setFocus(); });
    new PointerLock(*this, tools);
}

Viewport::~Viewport() = default;

void Viewport::makeBare() {
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    if (m_canvas) {
        m_canvas->hideTools();
    }
}

DrawingCounts Viewport::counts() const {
    return m_canvas ? m_canvas->counts() : DrawingCounts();
}

bool Viewport::isSettled() const {
    return !m_canvas || m_canvas->isSettled();
}

QImage Viewport::grabPicture() {
    if (m_canvas) {
        m_canvas->finishPicture();
    }
    return grabFrame();
}

QImage Viewport::grabFrame() {
    return m_canvas ? m_canvas->grabFrame() : QImage();
}

bool Viewport::event(QEvent* event) {
    // A window's children get their last events after its members are gone.
    if (m_tools && event->type() == QEvent::Resize) {
        m_camera.setSize(size());
    }
    // Keys follow the pointer, or G and F would land in the field that was last filled in.
    if (event->type() == QEvent::Enter && !isTypingAnywhere()) {
        setFocus(Qt::MouseFocusReason);
    }
    // A click or a drag on the explanation would select and move what nobody can see.
    if (m_tools && (!m_canvas || m_canvas->hasFailed()) &&
        (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)) {
        m_tools->cancelGesture();
        return true;
    }
    return (m_tools && m_tools->handle(*event)) || QWidget::event(event);
}

} // namespace diorama
