#include "ui/viewport/Picture.h"

#include "core/base/Text.h"
#include "ui/viewport/OpenGl.h"
#include "ui/viewport/draw/Renderer.h"
#include "ui/workspace/CameraFit.h"
#include "ui/workspace/ViewCamera.h"

#include <QOffscreenSurface>
#include <QPainter>

namespace diorama {
namespace {

using namespace drawing;

constexpr int pictureTileSide = 2048;
static_assert(pictureTileSide + 2 * maxEffectReach <= neededTextureSide &&
              maxDrawnTextureSide <= neededTextureSide);

Result<> checkSides(QSize size) {
    if (size.isEmpty() || std::max(size.width(), size.height()) > maxPictureSide) {
        return failure(Text::tr("A picture's sides must be from 1 to %1 pixels, not %2 by %3.")
                           .arg(maxPictureSide)
                           .arg(size.width())
                           .arg(size.height()));
    }
    return {};
}

/// With no viewpoint, it frames all that is visible.
Result<QImage> renderFrom(const Scene& scene, QSize size, const std::optional<Viewpoint>& viewpoint) {
    const Result<OpenGl> openGl = checkSides(size).and_then(findOpenGl);
    if (!openGl) {
        return failure(openGl.error());
    }
    QImage picture(size, QImage::Format_RGB32);
    if (picture.isNull()) {
        return failure(Text::tr("There is not enough memory for a picture of that size."));
    }
    AssetCache assets;
    assets.load(scene);
    Instances instances;
    instances.show(scene);
    QOffscreenSurface surface;
    surface.create();
    Engine engine(surface, openGl->maxSide);
    GpuScene gpuScene(engine, instances, assets);
    Renderer renderer(engine, gpuScene);
    // Qt3D reads back only bytes.
    Pass finished(engine, makeTexture(engine.owner(), Texels::Bytes));
    const Pass idle(engine);
    gpuScene.update();

    const double aspect = double(size.width()) / size.height();
    RenderParams params{.viewpoint = viewpoint ? *viewpoint : framingVisible(scene, {}, aspect, assets),
                        .size = size,
                        .quality = {.triangles = 100'000'000,
                                    .shadowMapSide = std::clamp(3 * size.height(), 512, 4096),
                                    .dotBelow = 0.75}};
    const int samples = openGl->isSoftware ? 8 : 32;
    QPainter painter(&picture);
    for (int top = 0; top < size.height(); top += pictureTileSide) {
        for (int left = 0; left < size.width(); left += pictureTileSide) {
            const QRect kept(left, top, pictureTileSide, pictureTileSide);
            params.tile = (kept + (QMargins() + maxEffectReach)) & picture.rect();
            for (int sample = 0; sample < samples; ++sample) {
                renderer.addSample(params, sample);
                engine.submit();
            }
            finished.begin(params.tile.size(), false);
            finished.fill({.fragment = "copy.frag"}).set("source", renderer.picture().color());
            const QImage tile = engine.submitAndCapture(finished);
            if (const QString problem = engine.effects().failure(); !problem.isEmpty()) {
                return failure(problem);
            }
            if (tile.size() != params.tile.size()) {
                return failure(Text::tr("The graphics driver did not return the picture."));
            }
            painter.setClipRect(kept);
            painter.drawImage(params.tile.topLeft(), tile);
        }
    }
    painter.end();
    return picture;
}

} // namespace

Result<QImage> renderPicture(const Scene& scene, QSize size, Key camera) {
    if (camera == noKey) {
        return renderFrom(scene, size, {});
    }
    const Node* node = scene.find(camera);
    if (!node || node->kind != Kind::Camera) {
        return failure(Text::tr("That camera is no longer in the scene."));
    }
    return renderFrom(scene, size, Viewpoint::through(scene, *node));
}

Result<QImage> renderPicture(const Scene& scene, QSize size, const ViewCamera& camera) {
    return renderFrom(scene, size, camera.viewpoint());
}

} // namespace diorama
