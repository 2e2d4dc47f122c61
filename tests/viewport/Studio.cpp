#include "tests/viewport/Studio.h"

#include "core/assets/Blobs.h"
#include "tests/support/Catch.h"
#include "ui/viewport/Picture.h"

#include <QBuffer>
#include <QPainter>

namespace diorama::test {
namespace {

constexpr int studioSide = 64;
constexpr float studioWidth = 4;

QImage straightPicture(Studio studio, const Transform& place) {
    const Key camera = studio.add(Kind::Camera, place, {{Field::ViewHeight, studioWidth}});
    const Result<QImage> picture = renderPicture(studio.scene, {studioSide, studioSide}, camera);
    INFO((picture ? "" : picture.error().toStdString()));
    REQUIRE(picture);
    return *picture;
}

} // namespace

Key Studio::add(Kind kind, const Transform& transform, std::initializer_list<FieldValue> fields) {
    Node node{.key = Key{++m_lastKey}, .kind = kind, .transform = transform};
    for (const FieldValue& entry : fields) {
        node.set(entry.field, entry.value);
    }
    scene.put(share(node));
    return node.key;
}

Key Studio::add(const StoredMesh& mesh, const Transform& transform,
                std::initializer_list<FieldValue> fields) {
    REQUIRE(Blobs::ofThisMachine().put(meshToBlob(mesh).value()));
    const Key key = add(Kind::Mesh, transform, fields);
    set(key, Field::Mesh, refTo(mesh));
    return key;
}

void Studio::set(Key key, Field field, const Value& value) {
    scene.put(share((key == environmentKey ? scene.environment() : *scene.find(key)).with(field, value)));
}

void Studio::darken() {
    set(environmentKey, Field::SunIntensity, 0.0F);
    set(environmentKey, Field::SkyIntensity, 0.0F);
}

QImage Studio::front() const {
    return straightPicture(*this, {.position = {0, 0, 10}});
}

QImage Studio::top() const {
    return straightPicture(*this, {{0, 10, 0}, rotationFromDegrees({-90, 0, 0})});
}

Studio redAndGreen() {
    Studio studio;
    studio.add(Kind::Box, {{-1, 0, 0}}, {{Field::Color, red}});
    studio.add(Kind::Sphere, {{1, 0, 0}}, {{Field::Color, green}});
    return studio;
}

StoredMesh card(const Material& material) {
    return {"Card",
            {{.material = material,
              .positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
              .normals = std::vector<glm::vec3>(4, {0, 0, 1}),
              .uvs = {{0, 1}, {1, 1}, {1, 0}, {0, 0}},
              .indices = {0, 1, 2, 0, 2, 3}}}};
}

MeshRef refTo(const StoredMesh& mesh) {
    return {AssetName::of(meshToBlob(mesh).value()), mesh.bounds().min, mesh.bounds().max};
}

AssetName storePicture(const QColor& left, const QColor& right) {
    QImage picture(16, 16, QImage::Format_ARGB32);
    picture.fill(right);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(0, 0, 8, 16, left);
    painter.end();
    QBuffer file;
    picture.save(&file, "png");
    return Blobs::ofThisMachine().put(file.data()).value();
}

QColor colorAt(const QImage& picture, double right, double up) {
    return picture.pixelColor(int(studioSide * (0.5 + right / studioWidth)),
                              int(studioSide * (0.5 - up / studioWidth)));
}

int lightAt(const QImage& picture, double right, double up) {
    return qGray(colorAt(picture, right, up).rgb());
}

std::string hueOf(const QColor& color) {
    const auto leads = [](int one, int second, int third) { return one > std::max(second, third) + 50; };
    return leads(color.red(), color.green(), color.blue())   ? "red"
           : leads(color.green(), color.red(), color.blue()) ? "green"
           : leads(color.blue(), color.red(), color.green()) ? "blue"
                                                             : "grey";
}

double differenceOf(const QImage& one, const QImage& other) {
    REQUIRE(one.size() == other.size());
    double sum = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            sum +=
                std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
        }
    }
    return sum / 3 / one.width() / one.height();
}

} // namespace diorama::test
