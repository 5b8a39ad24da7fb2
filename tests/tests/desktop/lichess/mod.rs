//! Playing on Lichess, against the stand-in.

use crate::support::{Lichess, Run};

#[test]
fn berserk_takes_the_stand_in_for_the_site() {
    let site = Lichess::start();
    Run::of(Lichess::script("second_client.py").arg(&site.address), "").success();
}
