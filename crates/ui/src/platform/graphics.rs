//! Choosing the one graphics back end that the app draws with.
//!
//! wgpu makes a window's surface for every back end that is enabled (wgpu-core 23, `Instance::create_surface`). On
//! Android Vulkan's then holds the window, so that GL cannot draw on it; under Wayland GL's crashes as it is dropped.

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{RenderAdapter, RenderDevice};
use bevy::render::settings::WgpuSettings;
use bevy::tasks::block_on;
use wgpu::{
    Adapter, Backends, DeviceDescriptor, DeviceType, DownlevelFlags, Instance, InstanceDescriptor,
    RequestAdapterOptions,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, keep_the_device_open.run_if(resource_exists::<RenderDevice>));
}

/// The back ends, the best first.
const PREFERRED: [Backends; 4] = [Backends::VULKAN, Backends::METAL, Backends::DX12, Backends::GL];

/// Returns Bevy's renderer, held to one back end that works on this device. `WGPU_BACKEND` narrows the choice.
pub fn renderer() -> RenderPlugin {
    let mut settings = WgpuSettings::default();
    let mut allowed = settings.backends.unwrap_or(Backends::all());
    // For a Wayland surface GL drops the context that Bevy has already opened (wgpu-hal 23, `egl.rs`), and then panics.
    if is_under_wayland() {
        allowed.remove(Backends::GL);
    }
    // If none works, Bevy says so.
    settings.backends = choose(allowed, |backend| try_out(backend, &settings)).or(Some(allowed));
    RenderPlugin { render_creation: settings.into(), ..default() }
}

/// Says whether winit will choose Wayland, by winit's own test.
fn is_under_wayland() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Returns the first back end that has a GPU, or else the first that draws in software.
fn choose(allowed: Backends, mut try_out: impl FnMut(Backends) -> Option<DeviceType>) -> Option<Backends> {
    let mut in_software = None;
    for backend in PREFERRED.into_iter().filter(|&backend| allowed.contains(backend)) {
        match try_out(backend) {
            Some(DeviceType::Cpu) => in_software = in_software.or(Some(backend)),
            Some(_) => return Some(backend),
            None => {}
        }
    }
    in_software
}

/// Opens the device that Bevy would open on this back end, with no surface, and returns its kind.
fn try_out(backends: Backends, settings: &WgpuSettings) -> Option<DeviceType> {
    let instance = Instance::new(InstanceDescriptor { backends, flags: settings.instance_flags, ..default() });
    let options = RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let adapter = block_on(instance.request_adapter(&options))?;
    if can_close_a_device(&adapter) {
        let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
        block_on(adapter.request_device(&wanted, None)).ok()?;
    }
    Some(adapter.get_info().device_type)
}

/// Says whether a device of this adapter can be dropped. On OpenGL ES 3.0 that panics (wgpu-core 23, `Device::drop`).
fn can_close_a_device(adapter: &Adapter) -> bool {
    adapter.get_downlevel_capabilities().flags.contains(DownlevelFlags::INDIRECT_EXECUTION)
}

/// Leaves a device that cannot be closed to the end of the process.
fn keep_the_device_open(adapter: Res<RenderAdapter>, device: Res<RenderDevice>) {
    if !can_close_a_device(&adapter) {
        std::mem::forget(device.clone());
    }
}

#[cfg(test)]
mod tests {
    use wgpu::Backends;
    use wgpu::DeviceType::{Cpu, IntegratedGpu};

    use super::choose;

    #[test]
    fn one_back_end_is_chosen_and_a_gpu_comes_before_software() {
        let (all, gpu) = (Backends::all(), Some(IntegratedGpu));
        for (allowed, vulkan, gl, chosen) in [
            (all, gpu, gpu, Some(Backends::VULKAN)),
            (all, None, gpu, Some(Backends::GL)),
            (all, Some(Cpu), gpu, Some(Backends::GL)),
            (all, Some(Cpu), Some(Cpu), Some(Backends::VULKAN)),
            (Backends::GL, gpu, Some(Cpu), Some(Backends::GL)),
            (all, None, None, None),
        ] {
            let device = |backend| match backend {
                Backends::VULKAN => vulkan,
                Backends::GL => gl,
                _ => None,
            };
            assert_eq!(choose(allowed, device), chosen, "Vulkan {vulkan:?}, GL {gl:?}");
        }
    }
}
