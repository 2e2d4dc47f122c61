#include "core/base/Bytes.h"
#include "core/base/Compression.h"
#include "core/base/Ids.h"
#include "tests/support/Catch.h"

namespace diorama {

TEST_CASE("the binary layout is little-endian, with counts in base 128") {
    ByteWriter out;
    out.count(300);
    out.fixed(1.0F);
    out.text("ü");
    out.id(PeerId{0x0102});
    CHECK(out.view().toByteArray().toHex() == "ac020000803f02c3bc0201000000000000");
}

TEST_CASE("bytes are read back whole, and refused if cut short or too long") {
    const QString name = QString(2, QChar::ByteOrderMark) + "Tür";
    ByteWriter out;
    out.count(~quint64{0});
    out.text(name);
    out.fixed(-2.5);
    const QByteArray bytes = out.view().toByteArray();
    const auto read = [&](ByteReader& in) {
        const std::tuple values{in.count(), in.text(), in.fixed<double>()};
        CHECK(values == std::tuple(~quint64{0}, name, -2.5));
    };

    CHECK(readBytes(bytes, read));
    CHECK_FALSE(readBytes(bytes + '!', read));
    for (qsizetype size = 0; size < bytes.size(); ++size) {
        CHECK_FALSE(readBytes(bytes.first(size), read));
    }
}

TEST_CASE("a false size, an endless count and an unknown choice are damage") {
    CHECK_FALSE(readBytes("\xFF\xFF\xFF\x7F", [](ByteReader& in) { in.size(); }));
    CHECK_FALSE(readBytes(QByteArray(20, '\x80') + '\1', [](ByteReader& in) { in.count(); }));
    CHECK_FALSE(readBytes("\3", [](ByteReader& in) { in.choice(2); }));
}

TEST_CASE("what is compressed comes back, unless it is cut short") {
    const QByteArray bytes = GENERATE(QByteArray(), QByteArray("crate ").repeated(1000));
    const QByteArray packed = compress(bytes);
    CHECK(packed.size() < 100);
    CHECK(decompress(packed) == bytes);
    for (qsizetype size = 0; size < packed.size(); ++size) {
        CHECK_FALSE(decompress(packed.first(size)));
    }
}

TEST_CASE("a frame that claims to be enormous is refused") {
    CHECK_FALSE(decompress(QByteArray::fromHex("28b52ffd e0 0000000000010000 010000")));
}

TEST_CASE("a compression bomb is refused, and the same bytes honestly packed are not") {
    const QByteArray zeros(qsizetype{8} << 20, '\0');
    const QByteArray packed = compress(zeros);
    CHECK(decompress(packed) == zeros);

    const QByteArray bomb = packed.first(packed.indexOf(QByteArray::fromHex("502a4d18")));
    CHECK(bomb.size() < 1000);
    CHECK_FALSE(decompress(bomb));
}

TEST_CASE("an id is sixteen hexadecimal digits") {
    CHECK(toHex(PeerId{0xc0ffee}) == "0000000000c0ffee");
    CHECK(fromHex<PeerId>(u"0000000000C0FFEE") == PeerId{0xc0ffee});
    CHECK_FALSE(fromHex<PeerId>(u"c0ffee"));
    CHECK_FALSE(fromHex<PeerId>(u"000000000000cafe!"));
}

} // namespace diorama
