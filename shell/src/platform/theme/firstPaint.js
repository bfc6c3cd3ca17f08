// Runs before the first paint, so that a chosen theme never flashes the other one.
try {
  document.documentElement.dataset.theme ||= JSON.parse(localStorage['guildhall.theme']);
} catch {
  // Nothing is stored, and the stylesheet follows the device.
}
