//! The apps that need a network or a database, and the desktop's list of apps.

pub(crate) mod insights;
pub(crate) mod join;
pub(crate) mod lichess_game;
pub(crate) mod lobby;
pub(crate) mod repertoire;

parlour_core::all_apps! {
    pub(crate) enum DesktopApps {
        Join(join::Join): App,
        Lichess(lobby::Lobby): App,
        LichessGame(lichess_game::LichessGame): Game,
        Insights(insights::Insights): App,
        Repertoire(repertoire::Repertoire): App,
    }
    services: (join::Invite, insights::InsightsCommand, repertoire::RepertoireCommand),
}
