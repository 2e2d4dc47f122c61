// Each reader of other people's bytes, as something that libFuzzer can drive.
#pragma once

#include <QByteArrayList>

#include <vector>

namespace diorama::test {

struct FuzzTarget {
    const char* name;
    /// Good inputs to start from.
    QByteArrayList (*seeds)();
    /// Returns whether the bytes were accepted, and ends the program if that did harm.
    bool (*run)(const QByteArray& bytes);
};

std::vector<FuzzTarget> fuzzTargets();

QByteArrayList wireSeeds();
bool runWire(const QByteArray& bytes);

QByteArrayList mdnsSeeds();
bool runMdns(const QByteArray& bytes);
QByteArrayList requestSeeds();
bool runRequest(const QByteArray& bytes);
QByteArrayList answerSeeds();
bool runAnswer(const QByteArray& bytes);

} // namespace diorama::test
