#include "core/formats/obj/MtlFile.h"

#include "core/formats/ReferencedFiles.h"
#include "core/formats/faces/TextLines.h"

#include <QRegularExpression>

namespace diorama {
namespace {

/// Takes up to `most` finite numbers, and stops at any other word.
std::vector<float> takeMtlNumbers(TextLines& words, size_t most) {
    std::vector<float> numbers;
    while (numbers.size() < most) {
        TextLines ahead = words;
        const auto number = float(numberInWord(ahead.word()).value_or(NAN));
        if (!std::isfinite(number)) {
            break;
        }
        numbers.push_back(number);
        words = ahead;
    }
    return numbers;
}

std::vector<float> mtlNumbersIn(const QByteArray& arguments) {
    const QByteArray numbers = arguments.split('#').first().toLower().replace("-halo", "").replace("xyz", "");
    TextLines words(numbers);
    words.nextLine();
    return takeMtlNumbers(words, 3);
}

/// `-s` and `-o` take one, two or three.
glm::vec2 takeMtlPair(TextLines& words, float usual) {
    std::vector<float> numbers = takeMtlNumbers(words, 3);
    numbers.resize(2, usual);
    return {numbers[0], numbers[1]};
}

std::optional<TextureChannel> mtlChannelNamed(QByteArrayView name) {
    // In the order of `TextureChannel`; `m` is for matte.
    const qsizetype place = name.size() == 1 ? QByteArrayView("rgbml").indexOf(name) : -1;
    return place < 0 ? std::nullopt : std::optional(TextureChannel(place));
}

/// False if the word is no option.
bool readMapOption(QByteArrayView option, TextLines& words, MtlMap& map) {
    const auto is = [&](std::string_view name) { return isKeyword(option, name); };
    if (is("-s")) {
        const glm::vec2 scale = takeMtlPair(words, 1);
        map.placement.scale = {scale.x == 0 ? 1 : scale.x, scale.y == 0 ? 1 : scale.y};
    } else if (is("-o")) {
        map.placement.offset = takeMtlPair(words, 0);
    } else if (is("-bm")) {
        map.bumpScale = takeMtlPair(words, 1).x;
    } else if (is("-clamp")) {
        map.placement.wrapU = map.placement.wrapV =
            isKeyword(words.word(), "on") ? Wrap::Clamp : Wrap::Repeat;
    } else if (is("-imfchan")) {
        map.channel = mtlChannelNamed(words.word());
    } else if (is("-t") || is("-mm") || is("-boost")) {
        takeMtlNumbers(words, 3);
    } else if (is("-blendu") || is("-blendv") || is("-cc") || is("-texres") || is("-type") ||
               is("-colorspace")) {
        words.word();
    } else {
        return false;
    }
    return true;
}

/// The file's name may have spaces in it, and Maya puts the options after it.
MtlMap parseMtlMap(const QByteArray& arguments) {
    MtlMap map;
    TextLines words(arguments);
    QByteArrayView name;
    for (QByteArrayView word = words.wordOnAnyLine(); !word.isEmpty(); word = words.word()) {
        // Once the name has its suffix, a `#` is no part of it.
        if (word.startsWith('#') && QByteArrayView(name.toByteArray().right(5)).contains('.')) {
            break;
        }
        if (!readMapOption(word, words, map)) {
            name = {name.isEmpty() ? word.begin() : name.begin(), word.end()};
        }
    }
    // Blender once wrote a dot for a texture that has no file.
    map.reference = name == QByteArrayView(".") ? QString() : textFromFile(name);
    // Our coordinates run down the picture, and an OBJ's run up.
    map.placement.offset.y = 1 - map.placement.scale.y - map.placement.offset.y;
    return map;
}

} // namespace

std::optional<glm::vec3> MtlMaterial::color(const char* keyword) const {
    const std::vector<float> numbers = mtlNumbersIn(statements.value(keyword));
    if (numbers.empty()) {
        return {};
    }
    return numbers.size() < 3 ? glm::vec3(numbers[0]) : glm::vec3(numbers[0], numbers[1], numbers[2]);
}

std::optional<float> MtlMaterial::number(const char* keyword) const {
    const std::vector<float> numbers = mtlNumbersIn(statements.value(keyword));
    return numbers.empty() ? std::nullopt : std::optional(numbers[0]);
}

MtlMap MtlMaterial::map(std::initializer_list<const char*> keywords) const {
    for (const char* keyword : keywords) {
        if (MtlMap found = parseMtlMap(statements.value(keyword)); !found.isEmpty()) {
            return found;
        }
    }
    return {};
}

QList<MtlMaterial> parseMtl(QByteArrayView bytes, const QString& path) {
    static const QRegularExpression blenderTitle(R"(^\s*#\s*Blender.*MTL\s+File)");
    const QByteArray text = withoutByteOrderMark(bytes);
    const bool isFromBlender = blenderTitle.match(QString::fromLatin1(text.left(80))).hasMatch();
    QList<MtlMaterial> materials;
    for (TextLines lines(text); lines.nextLine();) {
        const QByteArray keyword = lines.word().toByteArray().toLower();
        if (keyword == "newmtl") {
            materials.append({textFromFile(lines.rest()).simplified(), path, isFromBlender});
        } else if (!materials.isEmpty() && !keyword.startsWith('#')) {
            QByteArray arguments = lines.rest().toByteArray();
            while (arguments.endsWith(" \\") && lines.nextLine()) {
                arguments.chop(1);
                arguments += lines.rest();
            }
            materials.last().statements.insert(keyword, arguments);
        }
    }
    return materials;
}

} // namespace diorama
