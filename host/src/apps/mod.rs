//! The apps that need a network or a database, and the desktop's list of apps.

parlour_core::all_apps! {
    pub(crate) enum DesktopApps {
    }
    services: (),
}
