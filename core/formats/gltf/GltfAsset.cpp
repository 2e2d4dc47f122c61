#include "core/formats/gltf/GltfAsset.h"

#include "core/formats/gltf/Carried.h"

namespace diorama {
namespace {

/// Of plain text, or of the lists and objects that XMP and others wrap it in.
QString wordsIn(GltfValue value) {
    if (value.isList()) {
        QStringList words;
        std::ranges::transform(value.items(), std::back_inserter(words), wordsIn);
        words.removeAll(QString());
        return words.join(", ");
    }
    for (const char* name : {"@value", "@list", "@set", "rdf:_1", "name"}) {
        if (value[name]) {
            return wordsIn(value[name]);
        }
    }
    return value.text().simplified();
}

GltfValue xmpPacketOf(GltfValue root) {
    const GltfValue packets = root.extension("KHR_xmp_json_ld")["packets"];
    const int index = root["asset"].extension("KHR_xmp_json_ld")["packet"].index();
    return index >= 0 && index < packets.size() ? packets.at(index) : GltfValue();
}

/// Whether the words are there already, however they are capitalised and punctuated.
bool isSaidIn(const QStringList& said, const QString& words) {
    const auto plain = [](QString text) {
        std::ranges::replace_if(
            text, [](QChar letter) { return !letter.isLetterOrNumber() && !letter.isSurrogate(); }, u' ');
        return u' ' + text.simplified().toCaseFolded() + u' ';
    };
    return words.isEmpty() || plain(said.join(u' ')).contains(plain(words));
}

/// Without what only the export itself needed.
QByteArray assetExtrasOf(const GltfFile& file) {
    const GltfValue extras = file.root()["asset"]["extras"];
    if (!isOurExport(file) || !extras.isObject()) {
        return extras.json();
    }
    JsonWriter out;
    out.beginObject();
    for (const GltfValue& member : extras.members()) {
        if (member.name() != "diorama" && member.name() != "receipt") {
            out.name(member.name()).raw(member.json());
        }
    }
    const QByteArray json = out.endObject().bytes();
    return json == "{}" ? QByteArray() : json;
}

/// Without the list of types that an export of ours has.
QByteArray sceneExtrasOf(GltfValue scene) {
    const GltfValue extras = scene["extras"];
    if (!extras.isObject() || !extras["diorama"].isObject() || !extras["diorama"]["types"].isList()) {
        return extras.json();
    }
    const Result<Properties> rest =
        Properties::fromJson(extras.json(), maxModelFileBytes).and_then([](const Properties& all) {
            return all.withEntriesOf({}, {"diorama"}, maxModelFileBytes);
        });
    return !rest || rest->isEmpty() ? QByteArray() : rest->toJson();
}

} // namespace

bool isOurExport(const GltfFile& file) {
    return file.root()["asset"]["generator"].view() == "Diorama";
}

GltfValue ownNotesOf(const GltfFile& file) {
    return isOurExport(file) ? file.root()["asset"]["extras"]["diorama"] : GltfValue();
}

QString creditOfGltf(const GltfFile& file) {
    const GltfValue asset = file.root()["asset"];
    QStringList said{wordsIn(asset["copyright"])};
    if (isOurExport(file)) {
        return said.first();
    }
    const auto say = [&](std::initializer_list<GltfValue> values) {
        for (const GltfValue& value : values) {
            if (const QString words = wordsIn(value); !isSaidIn(said, words)) {
                said.append(words);
            }
        }
    };
    const GltfValue extras = asset["extras"];
    const GltfValue xmp = xmpPacketOf(file.root());
    say({extras["author"], xmp["dc:creator"], extras["license"], extras["licence"], xmp["dc:rights"]});
    if (said.size() > 1) {
        // Licences such as CC BY ask for these two as well.
        say({extras["title"], xmp["dc:title"], extras["source"], xmp["dc:source"]});
    }
    said.removeAll(QString());
    return said.join("; ");
}

QByteArray carriedOfFile(const GltfFile& file, GltfValue scene) {
    Properties carried;
    carry(carried, "assetExtras", assetExtrasOf(file), file.builder());
    carry(carried, "sceneExtras", sceneExtrasOf(scene), file.builder());
    carry(carried, "extras", file.root()["extras"].json(), file.builder());
    return carried.isEmpty() ? QByteArray() : carried.toJson();
}

} // namespace diorama
