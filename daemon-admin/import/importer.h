#pragma once

#include "historyimport.h"
#include "importplan.h"
#include "secretbox.h"

namespace carillon {

struct ImportOptions
{
    DatabaseAddress source;
    TimeZone cronZone;
    TimeZone databaseZone;
    bool trustsZones = false;
    bool withHistory = false;
};

/// Brings an XXL-JOB's database into Carillon's. Either admin may be running meanwhile.
class Importer
{
public:
    Importer(const ImportOptions &options, const Clock &clock);

    /// Comes first.
    Result<> readSource();
    bool hasGroupTokens() const;

    /// Changes nothing. With no target, it is as for an empty one.
    Result<ImportReport> rehearse(Database *target);
    Result<ImportReport> perform(Database &target, const std::optional<SecretBox> &key, const Progress &progress);

private:
    std::vector<Error> doubtsAboutZones(const std::optional<ImportState> &earlier) const;
    Result<ImportPlan> plan(const Present &present, const std::optional<SecretBox> &key,
                            const QHash<QString, QString> &hashes) const;
    void planRunIds(const Present &present, ImportPlan &plan) const;
    Result<> noteSlips(ImportReport &report);

    ImportOptions m_options;
    const Clock &m_clock;
    StockSource m_source;
    StockCatalog m_catalog;
};

} // namespace carillon
