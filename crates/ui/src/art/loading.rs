//! Loading the pictures. One that is missing ends the program here, and not in the middle of a game.

use std::marker::PhantomData;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AsyncReadExt, LoadContext};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use strum::VariantArray;

/// Loads the collections that `collections` adds to the state.
pub(super) fn load(app: &mut App, collections: impl FnOnce(LoadingState<Loading>) -> LoadingState<Loading>) {
    let state = LoadingState::new(Loading::Underway).continue_to_state(Loading::Done);
    app.init_asset::<Svg>()
        .register_asset_loader(SvgLoader)
        .init_state::<Loading>()
        .add_loading_state(collections(state.on_failure_continue_to_state(Loading::Failed)))
        .add_systems(OnEnter(Loading::Failed), give_up);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Loading {
    #[default]
    Underway,
    Done,
    Failed,
}

/// Ends the program. The asset server has already logged which file it could not load.
fn give_up(mut exits: EventWriter<AppExit>) {
    exits.send(AppExit::error());
}

/// The loaded file of each variant of `Kind`, in their order.
#[derive(Resource)]
pub(super) struct Collection<Kind>(Vec<Handle<Svg>>, PhantomData<Kind>);

impl<Kind: VariantArray + Copy + Into<&'static str> + Send + Sync> Collection<Kind> {
    pub fn source(world: &World, variant: usize) -> &str {
        &world.resource::<Assets<Svg>>().get(&world.resource::<Self>().0[variant]).expect("the collection is loaded").0
    }
}

impl<Kind: VariantArray + Copy + Into<&'static str> + Send + Sync> AssetCollection for Collection<Kind> {
    fn create(world: &mut World) -> Self {
        let load = |&picture: &Kind| world.load_asset(format!("art/{}.svg", picture.into()));
        Self(Kind::VARIANTS.iter().map(load).collect(), PhantomData)
    }

    fn load(world: &mut World) -> Vec<UntypedHandle> {
        Self::create(world).0.into_iter().map(Handle::untyped).collect()
    }
}

/// A picture's file. It is kept as text, because pieces are recoloured in their source.
#[derive(Asset, TypePath)]
struct Svg(String);

struct SvgLoader;

impl AssetLoader for SvgLoader {
    type Asset = Svg;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(&self, reader: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> std::io::Result<Svg> {
        let mut source = String::new();
        reader.read_to_string(&mut source).await?;
        Ok(Svg(source))
    }

    fn extensions(&self) -> &[&str] {
        &["svg"]
    }
}

#[cfg(test)]
mod tests {
    use bevy::state::app::StatesPlugin;

    use super::*;

    #[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantArray)]
    enum Misspelt {
        #[strum(serialize = "icons/bakc")]
        Back,
    }

    #[test]
    fn a_missing_picture_ends_the_program_while_it_loads() {
        let mut app = App::new();
        crate::art::embedded::embed_assets(&mut app);
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), StatesPlugin));
        load(&mut app, |state| state.load_collection::<Collection<Misspelt>>());
        let exit = (0..100_000).find_map(|_| {
            app.update();
            app.should_exit()
        });
        assert_eq!(exit, Some(AppExit::error()));
    }
}
