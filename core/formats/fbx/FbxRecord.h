// An FBX file, binary or text, is a tree of records. Each has a name, a list of values, and children.
#pragma once

#include <QByteArrayView>

#include <optional>
#include <string_view>
#include <vector>

namespace diorama {

inline constexpr qint64 maxFbxRecords = 20'000'000;
inline constexpr int maxFbxRecordDepth = 64;
/// Of one array, unpacked.
inline constexpr qint64 maxFbxArrayLength = 300'000'000;

/// It points into the file's bytes. Its values are decoded only when asked for, since most of a file with
/// animation is never looked at.
struct FbxRecord {
    std::string_view name;
    std::string_view encodedValues;
    bool isBinary = false;
    std::vector<FbxRecord> children;

    /// The first of that name, or else an empty record.
    const FbxRecord& operator[](std::string_view childName) const;
    explicit operator bool() const { return !name.empty(); }

    /// Empty if that value is missing or is a number.
    std::string_view text(int place = 0) const;
    std::vector<std::string_view> texts() const;
    std::optional<double> number(int place = 0) const;
    /// What connections call an object by: its number from version 7 on, and its full name before.
    QByteArray id(int place = 0) const;

    /// Its array, or before version 7 all of its values.
    std::vector<double> numbers() const;
    std::vector<qint32> indices() const;
};

struct FbxTree {
    /// Such as 7400, or zero if the file does not say.
    int version = 0;
    FbxRecord root;
};

/// It gives up on a file that is cut off or is no FBX, and on one from before version 6.
FbxTree parseFbx(QByteArrayView bytes);

} // namespace diorama
