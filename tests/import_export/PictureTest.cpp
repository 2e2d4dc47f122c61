#include "tests/import_export/ImportExportWindow.h"
#include "tests/support/Land.h"
#include "tests/support/Photos.h"
#include "ui/assets/AssetCache.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>

namespace diorama::test {

TEST_CASE_METHOD(ImportExportWindow, "a dropped photo loses its metadata, and stands the right way up") {
    QImage pixels(32, 16, QImage::Format_RGB32);
    pixels.fill(Qt::blue);
    QPainter(&pixels).fillRect(0, 0, 16, 16, Qt::red);
    QBuffer jpeg;
    QImageWriter writer(&jpeg, "jpeg");
    writer.setProgressiveScanWrite(true);
    REQUIRE(writer.write(pixels));
    const bool isTurned = GENERATE(false, true);

    drop({folder.write("photo.jpg", jpegWithSecrets(jpeg.data(), isTurned))}, {3, 0.5, 0});
    const QByteArray stored =
        Blobs::ofThisMachine().read(node("Right").get<AssetName>(Field::Texture)).value();
    CHECK_FALSE(stored.contains("Acme"));
    CHECK_FALSE(stored.contains("Exif"));
    const QImage shown = QImage::fromData(stored);
    CHECK(shown.size() == (isTurned ? QSize(16, 32) : QSize(32, 16)));
    CHECK(shown.pixelColor(12, 4).red() > 200);
    CHECK((isTurned || stored == jpeg.data()));
}

TEST_CASE_METHOD(ImportExportWindow, "a picture dropped on a shape becomes its texture") {
    drop({folder.write("diary.png", "Dear diary")}, {3, 0.5, 0});
    CHECK(said.join(u' ').contains("diary.png: "));
    CHECK(steps() == 0);

    drop({folder.write("Red é.PNG", redPng())}, {3, 0.5, 0});
    CHECK(node("Right").get<AssetName>(Field::Texture) == AssetName::of(redPng()));
    CHECK(node("Left").get<AssetName>(Field::Texture).isNull());
    CHECK(node("Right").get<Color>(Field::Color) == Color::fromRgb(0xffffff));
    const History& history = workspace.model().history;
    CHECK(history.find(history.current())->step->label.text() == "Set Texture of Right");
}

TEST_CASE("a terrain takes all 16 bits of a height picture, and exports them again") {
    ImportExportWindow desk;
    desk.workspace.submit(Add{{share(flatTerrain(2))}});
    const std::array<quint16, 9> levels{0, 1, 255, 256, 257, 30'001, 40'002, 65'534, 65'535};
    QImage picture(3, 3, QImage::Format_Grayscale16);
    for (int row = 0; row < 3; ++row) {
        std::memcpy(picture.scanLine(row), &levels.at(3 * size_t(row)), 3 * sizeof(quint16));
    }
    picture.setText("Author", "Ada");
    REQUIRE(picture.save(desk.folder.path("in.png")));
    desk.runWithFile("terrain.heightPicture", desk.folder.path("in.png"));
    CHECK(std::abs(heightIn(desk.shown(), 1, 0) - 30.0 * 30'001 / 65'535) < 1e-5);

    const qsizetype steps = desk.steps();
    const QByteArray whole = desk.folder.read("in.png");
    for (const QByteArray& bad :
         {whole.chopped(15), QByteArray(whole).replace("IDAT", "IDAU"), QByteArray("?")}) {
        desk.said.clear();
        desk.runWithFile("terrain.heightPicture", desk.folder.write("bad.png", bad));
        CHECK(desk.said.contains("The picture could not be used"));
    }
    CHECK(desk.steps() == steps);

    desk.runWithFile("file.exportHeights", desk.folder.path("out.png"));
    CHECK(QImage(desk.folder.path("out.png")) == picture);
    CHECK(desk.said.join(u' ').contains("a relief of 30 m"));
}

} // namespace diorama::test
