#include "testing.h"

#include "jobrules.h"
#include "yamlfile.h"

#include <QFile>

namespace carillon {

void abandon(const QString &reason)
{
    throw std::runtime_error(reason.toStdString());
}

void waitUntil(const std::function<bool()> &condition, const QString &what, Duration patience)
{
    if (!QTest::qWaitFor(condition, int(patience.count())))
        abandon("waited in vain for " + what);
}

Instant at(const QString &time)
{
    return must(parseInstant(time));
}

Result<JobSet> parseJobSet(const QByteArray &yaml)
{
    const Result<YamlFile> file = YamlFile::parse("jobs.yaml", yaml);
    if (!file)
        return file.error();
    Result<JobSet> set = fromJson<JobSet>(file->root(), UnknownKeys::Refuse);
    const Result<> valid = set ? checkAndTidy(*set) : set.error();
    return valid ? set : file->locate(valid.error());
}

QString statesOf(std::vector<Run> runs)
{
    std::ranges::sort(runs, {}, &Run::id);
    QStringList states;
    for (const Run &run : runs)
        states.append(nameOf(run.state) + (run.reason ? u'/' + nameOf(*run.reason) : QString()));
    return states.join(u' ');
}

QString sourcePath(const QString &relative)
{
    return CARILLON_SOURCE_DIR "/" + relative;
}

QString buildPath(const QString &relative)
{
    return CARILLON_BUILD_DIR "/" + relative;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        abandon(path + ": " + file.errorString());
}

} // namespace carillon
